/* A kind of problem or puzzle. Each is one file in genres/, and one entry in its table. */
#ifndef GW_MODEL_GENRE_H
#define GW_MODEL_GENRE_H

#include "base/buffer.h"
#include "model/symbol.h"

struct scanner;

typedef enum map_numbers { NO_MAP_NUMBERS, MAP_HAS_WAYPOINTS, MAP_HAS_NUMBERS } map_numbers;

typedef struct genre {
    gw_format_info about;
    const char *in_titles[5]; /* the words by which a title names it */

    /* What its genre line stands for. */
    gw_ends ends;
    gw_apart apart;
    bool all_cells;
    map_numbers in_map;
    unsigned symbol_kinds; /* a bit for each that its map may have, in place of the grid's marks */
    int most_number;
    const char *spellings; /* of those, for messages */
    /* Completes a problem whose text has been read. Like the next, it may be NULL. */
    bool (*finish)(const struct scanner *place, gw_problem *problem);
    /* What else of a problem it cannot express, or NULL. */
    const char *(*beyond)(const gw_problem *problem);

    /* Its names on puzz.link, and the clues at the end of an address there. */
    const char *link_names[4];
    const char *link_style; /* a flag there that changes only the look */
    bool (*read_link)(struct scanner *in, gw_problem *problem);
    /* It may leave out what it cannot express, since each address is read back. */
    void (*write_link)(buffer *out, const gw_problem *problem);

    int least_side;
    /* Fills in an empty problem, from the context's random stream. */
    void (*generate)(job *job, gw_problem *problem);
} genre;

#endif
