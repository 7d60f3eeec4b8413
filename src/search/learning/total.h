/* The total weight, as two pseudo-Boolean constraints: one for each of its limits.
 *
 * Under the upper limit, a variable costs its weight if that is positive and it is true, or if that
 * is negative and it is false. Under the lower limit it is the other way round. The slack is what
 * may still be spent, and a literal that costs more is false. Invariant: the slacks reflect exactly
 * the propagated part of the trail. */
#ifndef GW_SEARCH_LEARNING_TOTAL_H
#define GW_SEARCH_LEARNING_TOTAL_H

#include "search/learning/state.h"

/* False means that the rules conflict, or the job failed. */
bool total_encode(solver *s);
bool total_propagate(solver *s, int literal);
void total_undo(solver *s, int literal);
void total_explain(solver *s, int literal, assignment why);

#endif
