/* Lists monotone paths in time linear in their length, on boards of any size. */
#ifndef GW_SEARCH_MONOTONE_H
#define GW_SEARCH_MONOTONE_H

#include "analyze/legs.h"
#include "search/route.h"

/* Every path once, as a depth-first search meets them that tries `first` (RIGHT or DOWN) first.
 * Fails with GW_NONE if there is none. */
bool list_monotone(job *job, const journey *journey, int first, route_fn *receive, void *user);

#endif
