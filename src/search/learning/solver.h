/* The complete engine: clause learning with native propagators. */
#ifndef GW_SEARCH_LEARNING_SOLVER_H
#define GW_SEARCH_LEARNING_SOLVER_H

#include "instance/route.h"

typedef struct solver solver;

/* UNDECIDED: the budget ran out, or the job failed. */
typedef enum verdict { UNDECIDED, FOUND, EXHAUSTED } verdict;

#define UNLIMITED UINT64_MAX

static inline uint64_t budget_of(double assignments) {
    return assignments < (double)(INT64_MAX / 2) ? (uint64_t)assignments + 1 : UNLIMITED;
}

/* Lives in the job's memory; NULL on failure. Different seeds branch differently. */
solver *solver_new(job *job, const board *board, uint64_t seed);
/* One that sees only the paths with at most `detour` needless steps between two waypoints. */
solver *solver_narrowed(job *job, const board *board, uint64_t seed, int detour);

/* Searches on for about `budget` assignments. After FOUND, the path is in `found`. */
verdict solver_run(solver *s, uint64_t budget, route *found);

/* The work done so far, in the units of a budget. */
uint64_t solver_work(const solver *s);

/* Makes the search try this path, which need not be a solution, first. */
void solver_prefer(solver *s, const route *near);

/* Makes runs meet the paths as a depth-first search does that tries the directions in this order.
 */
void solver_keep_order(solver *s, const int *order);

/* After FOUND: rules out that path, so that further runs meet every other once. */
void solver_exclude_found(solver *s);

/* What a path may do at a cell: step in a direction, or one of these. */
enum { ENDS_HERE = DIRECTIONS, BEGINS_HERE };

typedef struct choice {
    int cell, what;
} choice;

/* Restricts further runs to paths that make this choice, until it is settled. */
void solver_assume(solver *s, choice choice);
/* Ends any assumption, and rules for good that a choice is taken or is not. */
void solver_settle(solver *s, choice choice, bool taken);

/* From now on, fails with GW_INTERNAL_ERROR if any explanation or learned clause excludes this
 * solution. Not to be combined with solver_settle. */
void solver_check_against(solver *s, const route *solution);

#endif
