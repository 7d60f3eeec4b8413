/* A frontier sweep that keeps only the states that occur, in a hash table. It takes every rule,
 * and suits boards on which walls, counts or a short length leave few
 * states. */
#ifndef GW_COUNT_SPARSE_SPARSE_H
#define GW_COUNT_SPARSE_SPARSE_H

#include "count/checkpoint.h"
#include "count/sparse/relaxation.h"

typedef struct sparse_plan {
    frame frame;
    double states; /* a rough estimate of the most at one time, leaving out counts */
    double bytes;  /* for that many */
} sparse_plan;

sparse_plan plan_sparse(const board *board, bool by_length);

typedef struct sparse_count sparse_count;

/* These give up, returning false without failing, once they have handled `budget` states. A count
 * can then go on from its progress, which is NULL at first. The checkpoint may be NULL. */
bool count_sparse(job *job, const sparse_plan *plan, double budget, checkpoint *checkpoint,
                  histogram *counts, sparse_count **progress);
/* Fails with GW_NONE if there is no path. */
bool sample_sparse(job *job, const sparse_plan *plan, double budget, uint64_t count,
                   route_fn *receive, void *user);

typedef struct best_request {
    const weights *weights;
    aim aim;
    int64_t target;    /* worse paths are of no use */
    relaxation *guide; /* of the plan's frame, or NULL */
    double budget;
    double *handled; /* receives how many states it took; may be NULL */
} best_request;

/* With a guide it keeps to the budget, and never gives up. `found` gets the best path that it has
 * met, or 0 steps. No path is better than `bound`. */
bool best_sparse(job *job, const sparse_plan *plan, best_request request, route *found,
                 int64_t *bound);

/* How many tables sample_sparse holds at once. */
int sampling_tables(const sparse_plan *plan);

#endif
