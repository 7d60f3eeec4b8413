/* Connectivity: every visited cell is connected to the others. A flood from one of them finds the
 * islands that closed steps cut off. An island's cells are unvisited, and the cut is the reason.
 *
 * A flood costs as much as hundreds of assignments, so it runs often while it finds something, and
 * rarely while it does not. It keeps no invariant: the other propagators are complete without it.
 */
#ifndef GW_SEARCH_LEARNING_REACH_H
#define GW_SEARCH_LEARNING_REACH_H

#include "search/learning/state.h"

bool reach_propagate(solver *s);

#endif
