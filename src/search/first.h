/* The path that a depth-first search meets first when it tries the directions in some order. */
#ifndef GW_SEARCH_FIRST_H
#define GW_SEARCH_FIRST_H

#include "search/search.h"

/* Its choices are settled one at a time. Set up the pursuit, and zero the rest. */
typedef struct first_search {
    pursuit pursuit; /* `found` is a solution that agrees with all that is settled */
    bool has_witness, is_supposing;
    int cell, steps; /* how far the path is settled */
    int rank;        /* of the choice that is next there */
    bool has_begun;
    unsigned barred; /* directions */
} first_search;

/* Works for about `budget` more, and returns whether the pursuit's `found` is that path. */
bool search_first(first_search *f, const int order[DIRECTIONS], uint64_t budget);

#endif
