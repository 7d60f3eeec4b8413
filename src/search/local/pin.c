#include "search/local/pin.h"

#include "instance/distance.h"
#include "instance/variant.h"

/* How much a cell looks like an end, if the path is to visit it. */
static int appeal(const board *board, int cell) {
    bool wanted = board->required[cell] || board_is_full(board);
    if (board_has(board, FEATURE_LOOP))
        return wanted;
    return wanted ? 1 + (direction_count(board->open[cell]) == 1) : 0;
}

/* One of the most appealing cells, or 0. With `other`, it must suit the length from there. */
static int pick_cell(const board *board, rng *random, int other, const int *distance) {
    int chosen = 0, best = 0, ties = 0;
    for (int cell = 0; cell < board->size; cell++) {
        if (!board->open[cell] || cell == other)
            continue;
        struct board trial = {.start = other, .goal = cell};
        if (other)
            board_limit_steps(&trial, board->min_steps, board->max_steps, distance[cell],
                              INT32_MAX);
        if (trial.min_steps > trial.max_steps)
            continue;
        int score = appeal(board, cell);
        ties = score > best ? 0 : ties;
        best = MAX(best, score);
        if (score == best && rng_below(random, ++ties) == 0)
            chosen = cell;
    }
    return chosen;
}

static bool cut_loop(const board *board, rng *random, struct board *pinned) {
    int cell = pick_cell(board, random, 0, NULL), direction = rng_below(random, DIRECTIONS);
    unsigned links = board->required[cell] & ALL_SIDES, sides = links ? links : board->open[cell];
    while (!(sides >> direction & 1))
        direction = turned(direction, 1);
    if (links)
        toggle_side(pinned, pinned->required, cell, direction);
    board_close_side(pinned, cell, direction);
    board_set_start(pinned, cell);
    board_set_goal(pinned, cell + board->step[direction]);
    pinned->min_steps--;
    pinned->max_steps--;
    return true;
}

static bool guess_ends(job *job, const board *board, rng *random, struct board *pinned) {
    int known = MAX(board->start, board->goal);
    known = known ? known : pick_cell(board, random, 0, NULL);
    if (!measure_distances(job, board, known, pinned->distance))
        return false;
    int other = pick_cell(board, random, known, pinned->distance);
    board_set_start(pinned, board->goal ? other : known);
    board_set_goal(pinned, board->goal ? known : other);
    return other;
}

bool pin_ends(job *job, const board *board, rng *random, struct board *pinned) {
    if (!board_copy(job, board, pinned))
        return false;
    pinned->features &= ~(unsigned)FEATURE_UNPINNED;
    return (board_has(board, FEATURE_LOOP) ? cut_loop(board, random, pinned)
                                           : guess_ends(job, board, random, pinned)) &&
           board_remeasure(job, pinned);
}

void unpin(job *job, const board *board, const struct board *pinned, route *route) {
    uint8_t *sides = NEW_ARRAY(job, uint8_t, board->size);
    if (!sides)
        return;
    toggle_route(board, route, sides);
    if (board_has(board, FEATURE_LOOP)) /* whose pinned ends are neighbours */
        toggle_side(board, sides, pinned->start,
                    direction_between(pinned->start_at, pinned->goal_at) & 3);
    route_from_sides(route, board, sides);
}
