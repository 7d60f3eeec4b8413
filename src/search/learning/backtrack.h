/* Takes back the assignments above a decision level. */
#ifndef GW_SEARCH_LEARNING_BACKTRACK_H
#define GW_SEARCH_LEARNING_BACKTRACK_H

#include "search/learning/state.h"

void backtrack(solver *s, int level);

#endif
