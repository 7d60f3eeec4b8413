#ifndef GW_SEARCH_EXTREME_FIT_H
#define GW_SEARCH_EXTREME_FIT_H

#include "instance/incumbent.h"

/* Offers the incumbent a path, given as a set of directions for each cell. If the path has overshot
 * the board's lengths, a copy is first brought back within them, as far as small changes can. */
void offer_fitted(job *job, incumbent *incumbent, const uint8_t *sides, int steps);

#endif
