#ifndef GW_SEARCH_EXTREME_FIT_H
#define GW_SEARCH_EXTREME_FIT_H

#include "instance/record.h"

/* Offers the record a path, given as a set of directions for each cell. If the path has overshot
 * the board's lengths, a copy is first brought back within them, as far as small changes can. */
void offer_fitted(job *job, record *record, const uint8_t *sides, int steps);

#endif
