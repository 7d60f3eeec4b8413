/* Finds the best length by asking, again and again, for any path beyond the best so far. */
#ifndef GW_SEARCH_EXTREME_CLIMB_H
#define GW_SEARCH_EXTREME_CLIMB_H

#include "instance/record.h"

/* Works for about `budget` (see solver_run). */
void climb(job *job, uint64_t budget, record *record);

#endif
