/* Waypoints and numbers. A label is a variable that says that a cell lies in one segment of a
 * chain. A cell has labels only for the segments that can reach it within their lengths, and a stop
 * has those of the two that meet there, both true. Where a segment's length is known and not too
 * great, a label also says how many steps into it the cell lies.
 *
 * This file lays them out; labels.h propagates them. */
#ifndef GW_SEARCH_LEARNING_SEGMENTS_H
#define GW_SEARCH_LEARNING_SEGMENTS_H

#include "search/learning/state.h"

enum { UNCOUNTED = -1 };
enum { BEFORE, AFTER };

typedef struct label {
    int cell, chain, segment;
    int offset; /* steps into the segment, or UNCOUNTED */
    /* The labels next door that may come before and after it, or NEVER. An uncounted label has
     * only the first set, for both. */
    int beside[2][DIRECTIONS];
    bool is_stop;
    bool may_end; /* the path may have a free end here */
} label;

static inline const label *label_of(const solver *s, int literal) {
    return &s->labels[var_of(literal) - s->label_vars];
}

static inline int literal_of_label(const solver *s, int index) {
    return 2 * (s->label_vars + index);
}

/* Before any variable exists. No segment gets more than `detour` steps beyond its least. */
bool segments_lay_out(solver *s, int detour);
/* False means that the rules conflict. */
bool segments_encode(solver *s);

/* The literal of a cell's label, or NEVER. */
int find_label(const solver *s, int chain, int cell, int segment, int offset);

#endif
