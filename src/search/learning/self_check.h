/* Holds the solver's reasoning against a known solution, which no sound clause can exclude. */
#ifndef GW_SEARCH_LEARNING_SELF_CHECK_H
#define GW_SEARCH_LEARNING_SELF_CHECK_H

#include "search/learning/state.h"

void check_clause(solver *s, int literal, const int *others, int count);
/* The value of every literal for a path. */
void values_of_route(const solver *s, const route *route, int8_t *value);

#endif
