/* A path as the engines pass it around, and the one way each to follow it and to write it down. */
#ifndef GW_INSTANCE_ROUTE_H
#define GW_INSTANCE_ROUTE_H

#include <assert.h>

#include "instance/board.h"

typedef struct route {
    gw_cell first;
    char *moves; /* letters */
    int steps;
} route;

/* Returns false to stop. */
typedef bool route_fn(void *user, const route *route);

static inline bool route_init(job *job, const board *board, route *route) {
    *route = (struct route){board->start_at, NEW_ARRAY(job, char, board->size), 0};
    return route->moves != NULL;
}

void route_copy(route *to, const route *from);
bool same_route(const route *a, const route *b);

/* for (walk w = walk_along(board, route); walk_on(&w);) visits each step. */
typedef struct walk {
    const board *board;
    const route *route;
    int steps;                 /* taken so far */
    int from, direction, cell; /* the last one led from `from` to `cell` */
} walk;

static inline walk walk_along(const board *board, const route *route) {
    return (walk){board, route, .cell = board_index(board, route->first)};
}

static inline bool walk_on(walk *w) {
    if (w->steps == w->route->steps)
        return false;
    w->from = w->cell;
    w->direction = direction_of(w->route->moves[w->steps++]);
    w->cell += w->board->step[w->direction];
    return true;
}

/* The directions in which a path leaves a cell. The one by which it came may be among them. */
typedef unsigned sides_fn(void *path, int cell);

/* Follows a path from a cell to its end, or round to that cell. */
static inline void route_trace(route *route, const board *board, int first, sides_fn *sides_of,
                               void *path) {
    route->first = board_cell(board, first);
    route->steps = 0;
    for (unsigned cell = (unsigned)first, back = 0, sides;
         (sides = sides_of(path, (int)cell) & ALL_SIDES & ~back) != 0;) {
        assert(route->steps < board->size);
        int direction = first_direction(sides);
        route->moves[route->steps++] = MOVE_LETTERS[direction];
        cell += (unsigned)board->step[direction];
        back = cell == (unsigned)first ? ALL_SIDES : 1U << opposite(direction);
    }
}

/* From a set of directions for each cell, in its one spelling. */
void route_from_sides(route *route, const board *board, uint8_t *sides);
/* The same from its first cell, which the sides do not show if stops decide it; or from 0. */
void route_from_cell(route *route, const board *board, int first, uint8_t *sides);
/* From the direction of each cell's next step. At the goal it is none of the four. */
void route_from_exits(route *route, const board *board, uint8_t *exits);
/* Toggles the route's steps in a set of directions for each cell. */
void toggle_route(const board *board, const route *route, uint8_t *sides);

int64_t route_weight(const board *board, const route *route, const weights *w);

/* With `random`, which may be NULL, ties fall in proportion to the way left to go. */
void route_shortest(route *route, const board *board, int from, rng *random);

#endif
