#include "search/walks/cheapest.h"

#include <string.h>

#include "base/radix_heap.h"

/* The cell, its bend and the step out of it. */
static inline int64_t cost_of_leaving(const walks *w, int cell, int heading, int direction) {
    const weights *weights = w->weights;
    int owner = direction == UP || direction == LEFT ? cell + w->board->step[direction] : cell;
    int64_t weight = weight_at(weights, FOR_VISIT, cell) +
                     weight_at(weights, direction & 1 ? FOR_RIGHT : FOR_DOWN, owner);
    if (w->axes == 2 && heading != FROM_NOWHERE)
        weight += weight_at(weights, (heading ^ direction) & 1 ? FOR_TURN : FOR_STRAIGHT, cell);
    return -w->aim * weight;
}

int64_t cost_by_way_of(const walks *w, int cell, int heading, int direction) {
    const board *board = w->board;
    if (direction == DIRECTIONS)
        return heading != FROM_NOWHERE && may_end_at(board, cell)
                   ? -w->aim * weight_at(w->weights, FOR_VISIT, cell)
                   : NO_WAY;
    bool is_backwards =
        board_has(board, FEATURE_MONOTONE) && (direction == UP || direction == LEFT);
    if (!(board->open[cell] >> direction & 1) || is_backwards || cell == board->goal)
        return NO_WAY;
    int64_t rest = w->to_finish[state_of(w, cell + board->step[direction], direction)];
    return rest == NO_WAY ? NO_WAY : rest + cost_of_leaving(w, cell, heading, direction);
}

static bool improve(walks *w, int state, int64_t cost, int direction) {
    if (cost >= w->to_finish[state])
        return false;
    w->to_finish[state] = cost;
    w->onward[state] = (uint8_t)direction;
    return true;
}

static void pass_backwards(job *job, walks *w) {
    for (int cell = w->board->size - 1; cell > 0 && job_running_at(job, (uint64_t)cell); cell--)
        for (int heading = 0; heading < w->axes && w->board->open[cell] && cell != w->board->start;
             heading++)
            for (int direction = RIGHT; direction <= DOWN; direction++)
                improve(w, state_of(w, cell, heading), cost_by_way_of(w, cell, heading, direction),
                        direction);
}

/* Offers a settled state to those that lead to it. False if one does at a negative cost. */
static inline bool relax(job *job, walks *w, radix_heap *heap, int state, int64_t floor) {
    const board *board = w->board;
    int cell = w->axes == 1 ? state : state / 2;
    unsigned along = w->axes == 1 ? ALL_SIDES : (1U << UP | 1U << DOWN) << (state & 1);
    for (unsigned sides = board->open[cell] & along; sides; sides &= sides - 1) {
        int before = cell + board->step[first_direction(sides)],
            direction = opposite(first_direction(sides));
        for (int heading = 0; heading < w->axes && !board_is_end(board, before); heading++) {
            int64_t cost = cost_of_leaving(w, before, heading, direction),
                    total = w->to_finish[state] + cost;
            if (cost < 0)
                return false;
            if (improve(w, state_of(w, before, heading), total, direction))
                radix_push(job, heap, (uint64_t)(total - floor), state_of(w, before, heading));
        }
    }
    return true;
}

/* Where a cell costs as much whichever way it is left, the first offer to it is the best. Then one
 * small number for each cell is all the state: its cost, or once it is reached, its way onward. */
enum { NO_ENTRY = -1, REACHED = -2 }; /* the second less a direction */

/* NULL without failing if some cost is negative or large. */
static int32_t *list_costs(job *job, const walks *w) {
    const board *board = w->board;
    int32_t *costs = NEW_ARRAY(job, int32_t, board->size);
    uint64_t all_bits = 0;
    for (int cell = 0; costs && cell < board->size; cell++) {
        int64_t cost = -w->aim * (w->weights->at[FOR_VISIT][cell] + w->weights->step);
        all_bits |= board->open[cell] ? (uint64_t)cost : 0;
        costs[cell] = board->open[cell] && !board_is_end(board, cell) ? (int32_t)cost : NO_ENTRY;
    }
    return all_bits <= INT32_MAX ? costs : NULL;
}

static void settle_cells(job *job, walks *w, int32_t *costs, bool has_walls) {
    const board *board = w->board;
    radix_heap heap = {0};
    radix_entry next = {0, board->goal};
    for (uint64_t turn = 0; job_running_at(job, turn); turn++) {
        unsigned sides = 0;
        for (int direction = 0; direction < DIRECTIONS; direction++)
            sides |= (unsigned)(costs[next.item + board->step[direction]] >= 0) << direction;
        for (sides &= has_walls ? board->open[next.item] : sides; sides; sides &= sides - 1) {
            int direction = first_direction(sides), before = next.item + board->step[direction];
            radix_push(job, &heap, next.key + (uint64_t)costs[before], before);
            costs[before] = REACHED - opposite(direction);
            __builtin_prefetch(&costs[before + board->step[direction]]);
        }
        if (!radix_pop(job, &heap, &next))
            break;
        w->to_finish[next.item] = w->to_finish[board->goal] + (int64_t)next.key;
    }
    for (int cell = 0; cell < board->size; cell++)
        w->onward[cell] = (uint8_t)(costs[cell] <= REACHED ? REACHED - costs[cell] : DIRECTIONS);
}

static bool has_walls(const board *board) {
    unsigned walls = 0;
    for (int cell = 0; cell < board->size - board->stride; cell++)
        walls |= (unsigned)(board->open[cell] != 0) &
                 (((board->open[cell + 1] != 0) & ~(board->open[cell] >> RIGHT)) |
                  ((board->open[cell + board->stride] != 0) & ~(board->open[cell] >> DOWN)));
    return walls;
}

/* False without failing if the weights are not of that kind. */
static bool run_dijkstra_by_cell(job *job, walks *w) {
    int64_t *const *at = w->weights->at;
    if (!w->board->goal || w->axes > 1 || !at[FOR_VISIT] || at[FOR_RIGHT] || at[FOR_DOWN])
        return false;
    struct job scope = job_nested(job);
    int32_t *costs = list_costs(&scope, w);
    if (costs)
        settle_cells(&scope, w, costs, has_walls(w->board));
    return job_end(&scope) == GW_OK && costs;
}

static bool run_dijkstra(job *job, walks *w) {
    struct job scope = job_nested(job);
    radix_heap heap = {0};
    int first = w->axes * w->board->goal, end = first ? first + w->axes : w->axes * w->board->size;
    int64_t floor = NO_WAY;
    for (int state = first; state < end; state++)
        floor = MIN(floor, w->to_finish[state]);
    for (int state = first; state < end; state++)
        if (w->to_finish[state] < NO_WAY)
            radix_push(&scope, &heap, (uint64_t)(w->to_finish[state] - floor), state);
    bool is_sound = true;
    radix_entry next;
    for (uint64_t turn = 0;
         is_sound && job_running_at(&scope, turn) && radix_pop(&scope, &heap, &next); turn++)
        if (next.key == (uint64_t)(w->to_finish[next.item] - floor))
            is_sound = relax(&scope, w, &heap, next.item, floor);
    return job_end(&scope) == GW_OK && is_sound;
}

static void choose_beginning(walks *w) {
    const board *board = w->board;
    for (int cell = board->start; cell <= (board->start ? board->start : board->size - 1); cell++) {
        for (int direction = 0; direction < DIRECTIONS && may_begin_at(board, cell); direction++) {
            int64_t cost = cost_by_way_of(w, cell, FROM_NOWHERE, direction);
            if (cost < w->cost) {
                w->cost = cost;
                w->first = cell;
                w->first_direction = direction;
            }
        }
    }
}

bool find_cheapest_walks(job *job, const board *board, const weights *weights, aim aim, walks *w) {
    int axes = weights->turn || weights->at[FOR_TURN] || weights->at[FOR_STRAIGHT] ? 2 : 1;
    if (board_has(board, FEATURE_LOOP))
        return false;
    *w = (walks){board,
                 weights,
                 aim,
                 axes,
                 NEW_ARRAY(job, int64_t, axes * board->size),
                 NEW_ARRAY(job, uint8_t, axes * board->size),
                 .cost = NO_WAY};
    if (job_failed(job))
        return false;
    memset(w->onward, DIRECTIONS, (size_t)axes * (size_t)board->size);
    for (int state = 0; state < axes * board->size; state++)
        w->to_finish[state] = NO_WAY;
    for (int cell = board->goal; cell <= (board->goal ? board->goal : board->size - 1); cell++)
        for (int heading = 0; heading < axes; heading++)
            w->to_finish[state_of(w, cell, heading)] = cost_by_way_of(w, cell, heading, DIRECTIONS);
    if (board_has(board, FEATURE_MONOTONE))
        pass_backwards(job, w);
    else if (!run_dijkstra_by_cell(job, w) && !run_dijkstra(job, w))
        return false;
    choose_beginning(w);
    return !job_failed(job);
}

bool trace_cheapest(const walks *w, route *route) {
    assert(w->cost < NO_WAY);
    route->first = board_cell(w->board, w->first);
    route->steps = 0;
    for (int cell = w->first, direction = w->first_direction; direction < DIRECTIONS;
         direction = w->onward[state_of(w, cell, direction)]) {
        if (route->steps == w->board->size)
            return false;
        route->moves[route->steps++] = MOVE_LETTERS[direction];
        cell += w->board->step[direction];
    }
    return true;
}
