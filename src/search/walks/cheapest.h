/* The cheapest walks from each cell to the goal. A walk may cross itself, and keeps no rule but the
 * graph and the moves, so it bounds every path.
 *
 * Monotone moves take one pass over the board, whatever the weights. Others take Dijkstra's
 * method, which needs costs that are not negative. Where turns have a weight, a state is a cell
 * and the axis along which the walk came. */
#ifndef GW_SEARCH_WALKS_CHEAPEST_H
#define GW_SEARCH_WALKS_CHEAPEST_H

#include "instance/incumbent.h"

static const int64_t NO_WAY = INT64_MAX / 2;

typedef struct walks {
    const board *board;
    const weights *weights;
    aim aim;            /* a cost is a weight times minus this */
    int axes;           /* 1 or 2 */
    int64_t *to_finish; /* by state: the cost from its cell on */
    uint8_t *onward;    /* by state: a direction in which that is reached, or DIRECTIONS to end */
    int64_t cost;       /* of the cheapest whole walk, or NO_WAY */
    int first, first_direction; /* of that */
} walks;

enum { FROM_NOWHERE = DIRECTIONS }; /* the heading in the first cell */

/* False without failing if the board is a loop, or some cost is negative. */
bool find_cheapest_walks(job *job, const board *board, const weights *weights, aim aim, walks *w);

static inline int64_t weight_of_cheapest(const walks *w) {
    return w->weights->constant - w->aim * w->cost;
}

static inline int state_of(const walks *w, int cell, int heading) {
    return w->axes == 1 ? cell : 2 * cell + (heading & 1);
}

static inline bool may_begin_at(const board *board, int cell) {
    return board->start ? cell == board->start : board->open[cell] && cell != board->goal;
}

static inline bool may_end_at(const board *board, int cell) {
    return board->goal ? cell == board->goal : board->open[cell] && cell != board->start;
}

/* The cost from a cell on, for a walk that came with this heading and goes on in this direction, or
 * with DIRECTIONS ends. NO_WAY if it cannot. */
int64_t cost_by_way_of(const walks *w, int cell, int heading, int direction);

/* There must be one. False if it crosses itself so often that it does not fit. */
bool trace_cheapest(const walks *w, route *route);

#endif
