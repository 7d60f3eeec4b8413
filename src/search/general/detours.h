/* A local search that knows every rule. */
#ifndef GW_SEARCH_GENERAL_DETOURS_H
#define GW_SEARCH_GENERAL_DETOURS_H

#include "instance/incumbent.h"

typedef struct detourer detourer;

static const double NS_PER_DETOUR = 1000;

/* Not if the moves are monotone, or the path is hemmed in by clues. */
bool detours_suit(const board *board);

/* With an incumbent, it seeks better and better paths, and else any. NULL on failure. */
detourer *detourer_new(job *job, const board *board, incumbent *incumbent, uint64_t seed);

/* Tries about so many more detours. Without an incumbent, it returns whether `found` is a solution.
 * If not, and it has steps, it is a near miss. */
bool detourer_run(detourer *d, uint64_t tries, route *found);

/* For other solutions near a known one, with no incumbent. Each may come more than once. */
void detourer_start_from(detourer *d, const route *solution);
bool detourer_wander(detourer *d, uint64_t *tries, route *found);

#endif
