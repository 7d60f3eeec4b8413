/* What a walk keeps track of, and how far it must at least go to settle what it still owes. */
#ifndef GW_SEARCH_EXTREME_ITINERARY_H
#define GW_SEARCH_EXTREME_ITINERARY_H

#include "count/sparse/field.h"
#include "instance/demands.h"

enum { MOST_TABLED = 17, MOST_ANCHORS = 96, MOST_TRACKED = 63, COUNTER_WORDS = 2 };

/* A cell at which a tabled debt may be settled. */
typedef struct anchor {
    int cell, bit;
    int *distances; /* by cell */
} anchor;

typedef struct counted_quota {
    field counter; /* its mask is 0 while the quota is ignored */
    uint64_t bit;  /* in a walk's set while the quota holds, or 0 */
    bool can_rise, can_fall;
} counted_quota;

/* A walk has a set of bits. Most say that it has been in one cell, and some that a quota holds. */
typedef struct itinerary {
    const board *board;
    int start, goal; /* in a loop, both are one required cell */
    int bits;
    uint8_t *bit_of;              /* by cell: 1 + its bit, or 0 */
    uint64_t owed;                /* the bits that it must have in the end */
    uint64_t after[MOST_TRACKED]; /* those that it must have before each */
    int due[MOST_TRACKED];        /* the steps at which it reaches a numbered cell, or 0 */

    demands demands;
    counted_quota *counted; /* by quota */
    unsigned counter_bits;
    bool limits_turns;

    anchor anchors[MOST_ANCHORS];
    int anchor_count, tabled;          /* the table covers the first bits */
    int *to_goal;                      /* by cell */
    int *rest;                         /* by the set of tabled bits, and the anchor reached last */
    int anchors_from[MOST_TABLED + 1]; /* by bit: where its anchors begin */
} itinerary;

/* The table takes about this effort at most. Returns false without failing if the board has too
 * many stops, or is a loop with no required cell to begin at. */
bool itinerary_init(job *job, const board *board, double effort, itinerary *plan);

/* Each makes walks heed one more thing. False if there is no room, or they already do. */
bool itinerary_track(itinerary *plan, int cell);
bool itinerary_count(itinerary *plan, int quota);

/* Whether a walk that has these bits may enter the cell of this one. */
static inline bool may_enter(const itinerary *plan, uint64_t set, int bit) {
    return !(set >> bit & 1) && !(plan->after[bit] & ~set);
}

/* No walk from the cell is shorter. */
int steps_to_go(const itinerary *plan, int cell, uint64_t visited);

#endif
