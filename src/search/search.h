/* Finding paths on a compiled board. Each function fails with GW_NONE if there is none. */
#ifndef GW_SEARCH_SEARCH_H
#define GW_SEARCH_SEARCH_H

#include "search/portfolio.h"

/* Any path. With several threads, different seeds race. */
bool search_any(job *job, const board *board, route *found);

/* The path that a depth-first search meets first when it tries the directions in this order. */
bool search_first(job *job, const board *board, const int order[DIRECTIONS], route *found);

/* A list of paths that can be taken up again. Set up its portfolio, and zero the rest. */
typedef struct listing {
    portfolio portfolio;
    route first, found;
    bool has_first;
} listing;

/* Passes on each path once. Returns true when all are done or the receiver has had enough, and
 * false if the job failed or the work so far has passed `budget` (see solver_run). */
bool listing_run(listing *list, uint64_t budget, route_fn *receive, void *user);

/* Whether `budget` is enough to prove that a known solution is the only one. */
bool search_proves_unique(job *job, const board *board, const route *known, uint64_t budget);

#endif
