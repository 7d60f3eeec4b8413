/* Bounds on how many of a set of variables are true: counts, lengths and crossings. */
#ifndef GW_SEARCH_LEARNING_QUOTAS_H
#define GW_SEARCH_LEARNING_QUOTAS_H

#include "search/learning/state.h"

/* The variables pushed on quota_members since the last quota become a new one. */
bool quota_add(solver *s, int least, int most);
bool quotas_propagate(solver *s, int literal);
void quotas_undo(solver *s, int literal);
void quota_explain(solver *s, int literal, assignment why);

#endif
