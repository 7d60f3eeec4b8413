/* Paths through every usable cell. */
#ifndef GW_SEARCH_LOCAL_COVER_H
#define GW_SEARCH_LOCAL_COVER_H

#include "instance/route.h"

/* Gives every cell its steps by matching, which leaves a path and loops, then merges the loops.
 * It ignores row and column counts. Fails with GW_NONE if even the matching is impossible. */
bool cover_board(job *job, const board *board, rng *random, uint64_t budget, route *found);

#endif
