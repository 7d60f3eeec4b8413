#ifndef GW_SEARCH_LOCAL_REJOIN_H
#define GW_SEARCH_LOCAL_REJOIN_H

#include "search/local/candidate.h"

/* Splits a short loop off the path, and joins it again elsewhere. The path winds differently, and
 * keeps its cells. */
void candidate_rejoin(candidate *r, flip split);

#endif
