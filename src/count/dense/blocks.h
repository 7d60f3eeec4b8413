/* Shares a window's blocks among threads, and cuts them to fit the cache. */
#ifndef GW_COUNT_DENSE_BLOCKS_H
#define GW_COUNT_DENSE_BLOCKS_H

#include "count/dense/states.h"

/* Takes this rank's blocks through the window under way, and updates `swept` and `top`. */
void sweep_blocks(sweep *s);

#endif
