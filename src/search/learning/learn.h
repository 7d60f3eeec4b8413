/* Conflict analysis: resolves back to the first unique implication point. */
#ifndef GW_SEARCH_LEARNING_LEARN_H
#define GW_SEARCH_LEARNING_LEARN_H

#include "search/learning/state.h"

/* Learns a clause and jumps back. False if the conflict needs no decision. */
bool learn_from_conflict(solver *s);

#endif
