#include "instance/route.h"

#include <stdlib.h>
#include <string.h>

void route_copy(route *to, const route *from) {
    *to = (route){from->first, memcpy(to->moves, from->moves, (size_t)from->steps), from->steps};
}

bool same_route(const route *a, const route *b) {
    return same_cell(a->first, b->first) && a->steps == b->steps &&
           memcmp(a->moves, b->moves, (size_t)a->steps) == 0;
}

static int find_first_cell(const board *board, const uint8_t *sides) {
    int wanted = board_has(board, FEATURE_LOOP) ? 2 : 1, cell = board->start;
    while (!board->start &&
           (!board->open[cell] || cell == board->goal || direction_count(sides[cell]) != wanted))
        cell++;
    return cell;
}

static unsigned stored_sides(void *sides, int cell) {
    return ((uint8_t *)sides)[cell];
}

void route_from_cell(route *route, const board *board, int first, uint8_t *sides) {
    route_trace(route, board, first ? first : find_first_cell(board, sides), stored_sides, sides);
}

void route_from_sides(route *route, const board *board, uint8_t *sides) {
    route_from_cell(route, board, 0, sides);
}

static unsigned stored_exit(void *exits, int cell) {
    return 1U << ((uint8_t *)exits)[cell];
}

void route_from_exits(route *route, const board *board, uint8_t *exits) {
    route_trace(route, board, board->start, stored_exit, exits);
}

void toggle_route(const board *board, const route *route, uint8_t *sides) {
    for (walk w = walk_along(board, route); walk_on(&w);)
        toggle_side(board, sides, w.from, w.direction);
}

int64_t route_weight(const board *board, const route *route, const weights *weights) {
    int64_t sum = weights->constant;
    if (weights == &PATH_LENGTH)
        return route->steps;
    bool is_loop = board_has(board, FEATURE_LOOP);
    unsigned back = is_loop ? 1U << opposite(direction_of(route->moves[route->steps - 1]) & 3) : 0;
    walk w = walk_along(board, route);
    for (; walk_on(&w); back = 1U << opposite(w.direction))
        sum += shape_weight(weights, w.from, back | 1U << w.direction);
    return is_loop ? sum : sum + shape_weight(weights, w.cell, back);
}

typedef struct descent {
    const board *board;
    rng *random;
} descent;

static unsigned side_towards_goal(void *user, int cell) {
    const board *board = ((descent *)user)->board;
    rng *random = ((descent *)user)->random;
    unsigned chosen = 0;
    int total = 0;
    for (unsigned sides = board->open[cell]; sides; sides &= sides - 1) {
        int direction = first_direction(sides);
        if (board->distance[cell + board->step[direction]] >= board->distance[cell])
            continue;
        if (!random)
            return 1U << direction;
        int axis = direction == UP || direction == DOWN ? GW_ROW : GW_COLUMN;
        int weight =
            1 + abs(line_of(board_cell(board, cell), axis) - line_of(board->goal_at, axis));
        total += weight;
        if (rng_below(random, total) < weight)
            chosen = 1U << direction;
    }
    return chosen;
}

void route_shortest(route *route, const board *board, int from, rng *random) {
    route_trace(route, board, from, side_towards_goal, &(descent){board, random});
}
