/* Local search for row and column counts. It finds paths and proves nothing. */
#ifndef GW_SEARCH_LOCAL_ANNEAL_H
#define GW_SEARCH_LOCAL_ANNEAL_H

#include "instance/route.h"

typedef struct annealer annealer;

/* Lives in the job's memory; NULL on failure. */
annealer *annealer_new(job *job, const board *board, uint64_t seed);

/* Goes on for about `attempts` moves. Returns whether `best` is a solution; if not, it is the
 * nearest miss of this run. */
bool annealer_run(annealer *a, uint64_t attempts, route *best);

#endif
