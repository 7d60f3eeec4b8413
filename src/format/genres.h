/* genre NAME: shorthand for the rules of a kind of puzzle. */
#ifndef GW_FORMAT_GENRES_H
#define GW_FORMAT_GENRES_H

#include "genres/table.h"
#include "text/scanner.h"

static inline const char *genre_name(gw_format format) {
    return genre_of(format)->about.name;
}

static inline bool genre_has_numbers(gw_format format) {
    return genre_of(format)->in_map != NO_MAP_NUMBERS || genre_of(format)->symbol_kinds;
}

/* For a message: all genres, or those on puzz.link. */
const char *genre_names(job *job, bool with_links);

/* These return GW_FORMAT_GRID if there is no such genre. */
gw_format genre_in_title(span title);
gw_format genre_on_puzzlink(span name);

/* Reads what follows the keyword. */
bool read_genre(scanner line, gw_format *format);

#endif
