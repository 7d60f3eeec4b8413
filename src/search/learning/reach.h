/* Every visited cell is connected to the others. A flood costs as much as hundreds of assignments,
 * so it runs often while it finds something, and rarely while it does not. The other propagators
 * are complete without it. */
#ifndef GW_SEARCH_LEARNING_REACH_H
#define GW_SEARCH_LEARNING_REACH_H

#include "search/learning/state.h"

bool reach_propagate(solver *s);

#endif
