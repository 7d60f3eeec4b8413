/* The cells that a first path should take in, in a good order. */
#ifndef GW_SEARCH_GENERAL_STOP_ORDER_H
#define GW_SEARCH_GENERAL_STOP_ORDER_H

#include "base/random.h"
#include "instance/demands.h"

enum { MOST_STOPS = 160 };

typedef struct stop_order {
    int cells[MOST_STOPS], count;
    int *distances[MOST_STOPS]; /* by cell, to each of those */
} stop_order;

/* About how many there would be. */
int count_stops(const board *board);

/* They are the ends, the stops, the required cells, and a random member of each quota that needs a
 * visit. False without failing if no order was found that keeps the waypoints and numbers in turn.
 */
bool order_stops(job *job, const board *board, const demands *d, rng *random, stop_order *order);

#endif
