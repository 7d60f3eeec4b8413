/* Learned clauses, each watched at its first two literals. */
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
