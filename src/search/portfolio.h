/* Local search and clause learning by turns, on one thread. */
#ifndef GW_SEARCH_PORTFOLIO_H
#define GW_SEARCH_PORTFOLIO_H

#include "search/general/detours.h"
#include "search/learning/solver.h"
#include "search/local/anneal.h"

enum { SMALL_BOARD = 1024 }; /* cells, up to which the solver alone is often quickest */

/* A unit of its budget is one assignment in the solver, and the local search that goes with it. */
static const double NS_PER_PORTFOLIO_UNIT = 400;

/* Set the job, the board and the seed, and zero the rest. Engines are made when first needed. */
typedef struct portfolio {
    job *job;
    const board *board;
    uint64_t seed;
    rng random; /* of the local search in this turn */
    solver *solver;
    annealer *annealer;
    detourer *detourer;
    solver *narrowed;
    int detour; /* of the narrowed solver */
    uint64_t beam_width, sweeps, saved;
    bool has_near_miss;
    uint64_t spent;
} portfolio;

/* Goes on until it has a verdict, or has spent `budget` in all. Pass the same route each time. */
verdict portfolio_run(portfolio *portfolio, uint64_t budget, route *found);

/* The solver, to be used further; NULL on failure. */
solver *portfolio_solver(portfolio *portfolio);

#endif
