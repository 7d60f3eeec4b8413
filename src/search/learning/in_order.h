/* Decides as a depth-first search would: where the path begins, and then at each cell whether it
 * ends there, and its directions in their order. Since all that is implied is sound, solutions
 * then come in that search's order. */
#ifndef GW_SEARCH_LEARNING_IN_ORDER_H
#define GW_SEARCH_LEARNING_IN_ORDER_H

#include "search/learning/state.h"

/* The literal to decide next, or -1 once the path is whole. */
int pick_in_order(solver *s);

#endif
