/* A path as the engines pass it around: the moves from the board's start. */
#ifndef GW_SEARCH_ROUTE_H
#define GW_SEARCH_ROUTE_H

#include "analyze/board.h"

typedef struct route {
    char *moves; /* letters */
    int steps;
} route;

/* Returns false to stop. */
typedef bool route_fn(void *user, const route *route);

static inline bool route_init(job *job, const board *board, route *route) {
    *route = (struct route){NEW_ARRAY(job, char, board->size), 0};
    return route->moves != NULL;
}

/* Follows a set of directions for each cell from the start to the goal. */
void route_from_sides(route *route, const board *board, const uint8_t *sides);

void route_shortest(route *route, const board *board);

/* The direction in which a shortest way to the goal leaves a cell. With `random`, which may be
 * NULL, ties fall in proportion to the way left to go. */
int direction_to_goal(const board *board, int cell, rng *random);

#endif
