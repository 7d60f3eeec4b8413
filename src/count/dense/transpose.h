/* Deals the states out anew when a team's sweep changes wings; layout.h has the idea. */
#ifndef GW_COUNT_DENSE_TRANSPOSE_H
#define GW_COUNT_DENSE_TRANSPOSE_H

#include "count/dense/states.h"

/* All ranks call this. No limit interrupts it. */
bool transpose_tiles(sweep *s);

#endif
