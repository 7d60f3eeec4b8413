/* Builds a short path through the stops, a leg at a time. */
#ifndef GW_SEARCH_GENERAL_ROUTER_H
#define GW_SEARCH_GENERAL_ROUTER_H

#include "instance/route.h"
#include "search/general/stop_order.h"

/* The path keeps to the graph, keeps apart if it must, and meets the waypoints and numbers in turn.
 * It may break any other rule. False without failing if none was found. Adds to `work` about the
 * cells that it has looked at. */
bool route_through_stops(job *job, const board *board, const demands *d, rng *random, route *found,
                         uint64_t *work);

#endif
