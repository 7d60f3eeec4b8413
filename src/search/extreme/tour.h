/* The shortest path through required cells and waypoints. */
#ifndef GW_SEARCH_EXTREME_TOUR_H
#define GW_SEARCH_EXTREME_TOUR_H

#include "instance/incumbent.h"
#include "search/extreme/itinerary.h"

/* Raises the incumbent's bound, and offers the shortest path if it gets that far. Returns whether
 * more effort could be of use. */
bool search_tour(job *job, itinerary *plan, double effort, incumbent *incumbent);

#endif
