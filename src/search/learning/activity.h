/* Which variable to decide next: the one most active in recent conflicts. The heap starts at 1. */
#ifndef GW_SEARCH_LEARNING_ACTIVITY_H
#define GW_SEARCH_LEARNING_ACTIVITY_H

#include "search/learning/state.h"

void activity_insert(solver *s, int var);
void activity_bump(solver *s, int var);
void activity_decay(solver *s);
/* The literal to decide next, or -1 once all are assigned. */
int activity_pick(solver *s);

#endif
