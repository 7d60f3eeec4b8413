/* Counts self-avoiding paths with a dense array of all frontier states, updated in place. */
#ifndef GW_COUNT_DENSE_DENSE_H
#define GW_COUNT_DENSE_DENSE_H

#include "count/dense/plan.h"

/* Fails at once, with the estimate, if the plan does not fit. */
bool count_dense(job *job, const dense_plan *plan, histogram *counts);

#endif
