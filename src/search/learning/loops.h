/* Subtour elimination, as in Caseau and Laburthe's "nocycle" constraint. The step between the two
 * ends of a piece of path would close a loop, and once the start's piece reaches the goal, no other
 * step may be taken. Where the path is a loop, a piece that is long enough may close, and that is
 * then the end.
 *
 * Invariant: under the propagated steps, each end of a piece has the other end in `far_end`. */
#ifndef GW_SEARCH_LEARNING_LOOPS_H
#define GW_SEARCH_LEARNING_LOOPS_H

#include "search/learning/state.h"

bool loops_propagate(solver *s, int literal);
void loops_undo(solver *s);
void loop_explain(solver *s, int literal, assignment why);
void finish_explain(solver *s, int literal, assignment why);

#endif
