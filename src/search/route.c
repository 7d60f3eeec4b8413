#include "search/route.h"

#include <stdlib.h>

void route_from_sides(route *route, const board *board, const uint8_t *sides) {
    unsigned back = 0;
    route->steps = 0;
    for (int cell = board->start; cell != board->goal;) {
        int direction = first_direction(sides[cell] & ~back);
        route->moves[route->steps++] = MOVE_LETTERS[direction];
        cell += board->step[direction];
        back = 1U << opposite(direction);
    }
}

int direction_to_goal(const board *board, int cell, rng *random) {
    int chosen = UP, total = 0;
    for (unsigned sides = board->open[cell]; sides; sides &= sides - 1) {
        int direction = first_direction(sides);
        if (board->distance[cell + board->step[direction]] >= board->distance[cell])
            continue;
        if (!random)
            return direction;
        int axis = direction == UP || direction == DOWN ? GW_ROW : GW_COLUMN;
        int weight =
            1 + abs(line_of(board_cell(board, cell), axis) - line_of(board->problem->goal, axis));
        total += weight;
        if (rng_below(random, total) < weight)
            chosen = direction;
    }
    return chosen;
}

void route_shortest(route *route, const board *board) {
    route->steps = 0;
    for (int cell = board->start; cell != board->goal;) {
        int direction = direction_to_goal(board, cell, NULL);
        route->moves[route->steps++] = MOVE_LETTERS[direction];
        cell += board->step[direction];
    }
}
