/* The map of the grid format: what the cells of its table mean. */
#ifndef GW_FORMAT_MAP_H
#define GW_FORMAT_MAP_H

#include "format/picture.h"
#include "format/table.h"

/* Beside marks and pieces of track, a map may hold one of these. */
typedef enum legend {
    LEGEND_PLAIN,
    LEGEND_NUMBERS,   /* of a genre */
    LEGEND_ZERO_FREE, /* and 1 is blocked */
    LEGEND_ONE_FREE,  /* and 0 is blocked */
    LEGEND_980,       /* LeetCode's: -1 is blocked, 0 free, 1 the start and 2 the goal */
    LEGEND_TERRAIN    /* Moving AI's letters, in place of the marks */
} legend;

bool read_map(const table *t, legend legend, picture *picture);

/* Blocked cells and these numbers. Returns what it cannot express, or NULL. */
const char *write_map(buffer *out, const gw_problem *problem, const stop_list *numbers);

#endif
