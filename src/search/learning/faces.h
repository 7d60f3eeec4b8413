/* Crossing parity, by the Jordan curve theorem. The path and a fixed reference line between the
 * same ends form closed curves, so the faces can be coloured inside and outside: two faces differ
 * exactly where one of the two runs between them. With variables for the colours, short clauses
 * can state long parity facts.
 *
 * Invariant: after propagation, of a step and its two faces never just one is open. */
#ifndef GW_SEARCH_LEARNING_FACES_H
#define GW_SEARCH_LEARNING_FACES_H

#include "search/learning/state.h"

void faces_init(solver *s);
bool faces_propagate(solver *s, int literal);
void faces_explain(solver *s, int literal, assignment why);

#endif
