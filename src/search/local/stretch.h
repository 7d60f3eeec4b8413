/* Builds a path of a given length: a long walk, widened, then mended piece by piece. */
#ifndef GW_SEARCH_LOCAL_STRETCH_H
#define GW_SEARCH_LOCAL_STRETCH_H

#include "instance/route.h"

/* One attempt of about `budget` search steps, beyond a fixed cost for each cell. It ignores row
 * and column counts. Returns whether `best` is a solution; if not, it is the near miss. */
bool stretch_path(job *job, const board *board, rng *random, uint64_t budget, route *best);

#endif
