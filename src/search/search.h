/* Finding paths on an analysed board. Each function fails with GW_NONE if there is none. */
#ifndef GW_SEARCH_SEARCH_H
#define GW_SEARCH_SEARCH_H

#include "search/learning/solver.h"

/* Any path. With several threads, different seeds race. */
bool search_any(job *job, const board *board, route *found);

/* The path that a depth-first search meets first when it tries the directions in this order. */
bool search_first(job *job, const board *board, const int order[DIRECTIONS], route *found);

/* Every path once. Returns false if the job failed, or `budget` (see solver_run) ran out. */
bool search_all(job *job, const board *board, uint64_t budget, route_fn *receive, void *user);

/* ---- portfolio.c ---- */

/* Local search and clause learning by turns, on one thread. The solver is made when it is first
 * needed, and can be used further. */
typedef struct portfolio {
    job *job;
    const board *board;
    uint64_t seed;
    solver *solver;
} portfolio;

verdict portfolio_run(portfolio *team, uint64_t budget, route *found);
/* NULL on failure. */
solver *portfolio_solver(portfolio *team);

#endif
