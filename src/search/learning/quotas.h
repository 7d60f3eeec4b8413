/* Cardinality constraints: bounds on how many of a set of literals are true. They state among
 * lines, turns, counts, lengths and crossings.
 *
 * Each keeps two counters, of the members that may still become true and false. At 0 the open
 * members take the other value, and below 0 there is a conflict. Invariant: the counters reflect
 * exactly the propagated part of the trail. */
#ifndef GW_SEARCH_LEARNING_QUOTAS_H
#define GW_SEARCH_LEARNING_QUOTAS_H

#include "search/learning/state.h"

/* The literals pushed on quota_members since the last quota become a new one. */
bool quota_add(solver *s, int least, int most);
/* After the last quota_add, and before any propagation. */
bool quotas_index(solver *s);
bool quotas_propagate(solver *s, int literal);
void quotas_undo(solver *s, int literal);
void quota_explain(solver *s, int literal, assignment why);

#endif
