/* Degrees: a visited cell has two steps, or one if it is an end. Any other cell has none.
 *
 * Nothing is stored: each call counts the cell's taken and possible sides afresh. Invariant: after
 * propagation, a cell with all its steps has no open side, and a visited cell with just enough
 * possible sides has taken them. */
#ifndef GW_SEARCH_LEARNING_DEGREE_H
#define GW_SEARCH_LEARNING_DEGREE_H

#include "search/learning/state.h"

bool degree_propagate(solver *s, int cell);
void degree_explain(solver *s, int literal, assignment why);

#endif
