/* Learned clauses, with the two watched literals of Chaff and the glue of Glucose.
 *
 * Invariant: a clause is watched at its first two literals. After propagation, one of them is false
 * only if the clause has a true literal. */
#ifndef GW_SEARCH_LEARNING_CLAUSES_H
#define GW_SEARCH_LEARNING_CLAUSES_H

#include "search/learning/state.h"

/* Returns the clause's name. Its first two literals are watched. */
int clause_add(solver *s, const ints *literals, int glue);
bool clauses_propagate(solver *s, int literal);
void clause_explain(solver *s, int literal, assignment why);
/* Drops the less useful half. */
void clauses_reduce(solver *s);

#endif
