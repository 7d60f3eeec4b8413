/* The questions, for the rest of the library. They use the job's memory as scratch. */
#ifndef GW_QUERY_QUERY_H
#define GW_QUERY_QUERY_H

#include "count/tally.h"
#include "engines/engine.h"
#include "model/path.h"

/* NULL, with the job failed, if there is no path or no answer. `order` may be NULL. */
gw_path *find_path(job *job, const gw_problem *problem, const int *order);

/* 1 or 0, or -1 if `effort` ran out or the job failed. */
int has_path(job *job, const gw_problem *problem, double effort);

/* These do the work of gw_list_in_order, gw_optimise and gw_narrow. */
void list_paths(job *job, const gw_problem *problem, const int *order, gw_path_fn *receive,
                void *user);
gw_path *find_best_path(job *job, const gw_problem *problem, gw_aim aim, int64_t *bound);
gw_problem *narrow_to_best(job *job, const gw_problem *problem, gw_aim aim);

/* From four letters, such as URDL. */
bool parse_order(job *job, const char *text, int order[DIRECTIONS]);

/* Finds the first `wanted` paths, or all if there are fewer, and returns how many. Having none is
 * no failure. Returns -1 if `effort` ran out or the job failed. `paths` may be NULL; else the
 * caller frees its entries, whatever the result. */
int find_some_paths(job *job, const gw_problem *problem, double effort, int wanted,
                    gw_path **paths);

/* Whether `budget` assignments are enough to prove that a known solution is the only one. */
bool proves_unique(job *job, const gw_problem *problem, const route *known, uint64_t budget);

/* NULL on failure. The checkpoint may be NULL. */
gw_tally *count_paths(job *job, const gw_problem *problem, count_request wanted,
                      checkpoint *checkpoint);

/* There are fewer than 2^bits paths. */
uint64_t bound_paths(job *job, const gw_problem *problem);

#endif
