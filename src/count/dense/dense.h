/* Counts and samples paths with a dense array of all frontier states; sweep.c has the idea. */
#ifndef GW_COUNT_DENSE_DENSE_H
#define GW_COUNT_DENSE_DENSE_H

#include "count/checkpoint.h"
#include "count/dense/plan.h"
#include "instance/route.h"

/* The checkpoint may be NULL. One that resumes overrules the plan. */
bool count_dense(job *job, dense_plan plan, checkpoint *checkpoint, histogram *counts);

/* Fails with GW_NONE if there is no path. */
bool sample_dense(job *job, const dense_plan *plan, uint64_t count, route_fn *receive, void *user);

#endif
