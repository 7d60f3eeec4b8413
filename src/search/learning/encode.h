/* States a board to the solver: fixed variables, quotas, and where to look first. */
#ifndef GW_SEARCH_LEARNING_ENCODE_H
#define GW_SEARCH_LEARNING_ENCODE_H

#include "search/learning/state.h"

/* False means that the rules conflict, or the job failed. */
bool encode_board(solver *s);

#endif
