/* Picks the engine for a question. Nothing else calls the engines. */
#ifndef GW_QUERY_QUERY_H
#define GW_QUERY_QUERY_H

#include "analyze/legs.h"
#include "count/tally.h"
#include "model/path.h"
#include "search/learning/solver.h"

/* A problem after analysis, in the form that its engines take. */
typedef struct prepared {
    enum { SINGLE_CELL, JOURNEY, BOARD } kind;
    journey journey;
    board board;
} prepared;

/* Fails with GW_NONE if the analysis proves that there is no path. */
bool prepare(job *job, const gw_problem *problem, prepared *prepared);

/* The way out of the library for paths: it verifies each and passes it on. */
typedef struct outlet {
    job *job;
    const gw_problem *problem;
    gw_path_fn *receive;
    void *user;
} outlet;

/* A route_fn whose `user` is an outlet. */
bool deliver(void *user, const route *route);

/* The questions, for the rest of the library. They use the job's memory as scratch. */

/* NULL, with the job failed, if there is no path or no answer. `order` may be NULL. */
gw_path *find_path(job *job, const gw_problem *problem, const int *order);

/* Finds the first `wanted` paths, or all if there are fewer, and returns how many. Having none is
 * no failure. Returns -1 if `budget` (see solver_run) ran out or the job failed. `paths` may be
 * NULL; else the caller frees its entries, whatever the result. */
int find_some_paths(job *job, const gw_problem *problem, uint64_t budget, int wanted,
                    gw_path **paths);

/* Whether `budget` is enough to prove that a known solution is the only one. */
bool proves_unique(job *job, const gw_problem *problem, const route *known, uint64_t budget);

/* NULL on failure. */
gw_tally *count_paths(job *job, const gw_problem *problem, count_request request);

/* There are fewer than 2^bits paths. */
uint64_t bound_paths(job *job, const gw_problem *problem);

/* The limits of a first try at each method, and how they grow, in nanoseconds of typical work. */
static const double FIRST_EFFORT = 2e5, EFFORT_GROWTH = 4, PROBING_EFFORT = 3e7;
static const double NS_PER_ASSIGNMENT = 60, NS_PER_SPARSE_STATE = 50;

#endif
