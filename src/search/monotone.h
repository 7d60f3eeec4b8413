/* Lists monotone paths in time linear in their length, on boards of any size. */
#ifndef GW_SEARCH_MONOTONE_H
#define GW_SEARCH_MONOTONE_H

#include "instance/legs.h"
#include "instance/route.h"

/* Every path once, as a depth-first search meets them that tries `first` (RIGHT or DOWN) first.
 * Fails with GW_NONE if there is none. */
bool list_monotone(job *job, const legs *legs, int first, route_fn *receive, void *user);

#endif
