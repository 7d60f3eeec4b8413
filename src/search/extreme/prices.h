/* A bound on the longest path, and prices of cells that prove it. */
#ifndef GW_SEARCH_EXTREME_PRICES_H
#define GW_SEARCH_EXTREME_PRICES_H

#include "instance/board.h"

enum { STEP_PRICE = 2 }; /* what one step is worth */

/* Sets each cell's price for either of its two steps, from 0 to STEP_PRICE. Returns the bound. */
int set_prices(job *job, const board *board, uint8_t *prices);

#endif
