/* Every visited cell is connected to the start. A flood costs as much as hundreds of assignments,
 * so it runs often while it finds something, and rarely while it does not. The other propagators
 * are complete without it. */
#ifndef GW_SEARCH_LEARNING_REACH_H
#define GW_SEARCH_LEARNING_REACH_H

#include "search/learning/state.h"

bool reach_propagate(solver *s);
void reach_undo(solver *s);
void reach_explain(solver *s, int literal, assignment why);

#endif
