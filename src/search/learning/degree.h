/* A visited cell has two steps, or one if it is an end. Any other cell has none. */
#ifndef GW_SEARCH_LEARNING_DEGREE_H
#define GW_SEARCH_LEARNING_DEGREE_H

#include "search/learning/state.h"

bool degree_propagate(solver *s, int cell);
void degree_explain(solver *s, int literal, assignment why);

#endif
