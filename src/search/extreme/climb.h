/* Improves an incumbent that has a path by asking, again and again, for any path beyond it. */
#ifndef GW_SEARCH_EXTREME_CLIMB_H
#define GW_SEARCH_EXTREME_CLIMB_H

#include "instance/incumbent.h"

/* Works for about `budget` (see solver_run). */
void climb(job *job, uint64_t budget, incumbent *incumbent);

#endif
