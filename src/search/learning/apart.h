/* Keeping apart, as clauses that are never stored. Visited cells that share a side are joined by
 * its step. Those that share a corner are joined through one of the two cells between them.
 *
 * Invariant: after propagation, none of these clauses is unit or false. */
#ifndef GW_SEARCH_LEARNING_APART_H
#define GW_SEARCH_LEARNING_APART_H

#include "search/learning/state.h"

bool apart_propagate(solver *s, int literal);

#endif
