/* Finding paths on a compiled board. Each function fails with GW_NONE if there is none. */
#ifndef GW_SEARCH_SEARCH_H
#define GW_SEARCH_SEARCH_H

#include "search/portfolio.h"

/* A search for one path, which can be taken up again. */
typedef struct pursuit {
    portfolio portfolio;
    route found;
    uint64_t allowed, races;
} pursuit;

bool pursuit_init(job *job, const board *board, pursuit *p);

/* Works for about `budget` more (see solver_run), and returns whether `found` is a solution. With
 * several threads, different seeds race. */
bool search_any(pursuit *p, uint64_t budget);

/* Runs the complete search again, holding all its reasoning against the solution. */
void check_reasoning(job *job, const board *board, const route *solution);

/* A list of paths that can be taken up again. Set up its portfolio and order, and zero the rest. */
typedef struct listing {
    portfolio portfolio;
    const int *order; /* of a depth-first search, or NULL for any */
    route first, found;
    bool has_first;
} listing;

/* Passes on each path once. Returns true when all are done or the receiver has had enough, and
 * false if the job failed or the work so far has passed `budget` (see solver_run). */
bool listing_run(listing *list, uint64_t budget, route_fn *receive, void *user);

/* Whether `budget` is enough to prove that a known solution is the only one. */
bool search_proves_unique(job *job, const board *board, const route *known, uint64_t budget);

#endif
