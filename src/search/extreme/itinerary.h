/* How far a path must at least go to take in the cells that it still owes. */
#ifndef GW_SEARCH_EXTREME_ITINERARY_H
#define GW_SEARCH_EXTREME_ITINERARY_H

#include "instance/board.h"

enum { MOST_TABLED = 14, MOST_TRACKED = 63 };

/* The cells of which a walk remembers whether it has been there, each with a bit. */
typedef struct itinerary {
    const board *board;
    int start, goal; /* in a loop, both are one required cell */
    int cells[MOST_TRACKED], count;
    int waypoints, tabled;           /* so many of the first */
    uint64_t owed;                   /* those that are required */
    uint8_t *bit_of;                 /* by cell: 1 + its bit, or 0 */
    int *distances[MOST_TABLED + 1]; /* by cell: to each tabled one, and then to the goal */
    int *rest;                       /* by the set of tabled ones visited, and the last of them */
} itinerary;

/* Returns false without failing if the board has too many waypoints, or is a loop with no plain
 * required cell. */
bool itinerary_init(job *job, const board *board, itinerary *plan);
/* False if there is no bit left. */
bool itinerary_track(itinerary *plan, int cell);

/* Whether a walk that has visited these may enter the cell of this bit. */
static inline bool may_enter(const itinerary *plan, uint64_t visited, int bit) {
    return !(visited >> bit & 1) &&
           (bit == 0 || bit >= plan->waypoints || visited >> (bit - 1) & 1);
}

/* No walk from the cell is shorter. */
int steps_to_go(const itinerary *plan, int cell, uint64_t visited);

#endif
