#ifndef GW_SEARCH_LOCAL_REWIRE_H
#define GW_SEARCH_LOCAL_REWIRE_H

#include "search/local/candidate.h"

/* Splits off a short loop at this face and joins it again elsewhere, if it can. */
void candidate_rejoin(candidate *r, flip split);
/* Cuts short one of the path's trips away from a line and back. */
void candidate_shortcut(candidate *r, int line);

#endif
