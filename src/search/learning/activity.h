/* VSIDS, from Chaff: the variable most active in recent conflicts is decided next, with the value
 * that it had last (phase saving).
 *
 * Invariant: every open variable is in the heap, which starts at index 1. */
#ifndef GW_SEARCH_LEARNING_ACTIVITY_H
#define GW_SEARCH_LEARNING_ACTIVITY_H

#include "search/learning/state.h"

void activity_insert(solver *s, int var);
void activity_bump(solver *s, int var);
void activity_decay(solver *s);
/* The literal to decide next, or -1 once all are assigned. */
int activity_pick(solver *s);

#endif
