/* number R C K: that cell is the path's K-th. */
#include <inttypes.h>

#include "rules/rule.h"
#include "rules/stops.h"

static bool read_number(scanner line, gw_problem *problem) {
    stop stop;
    return require_fitting(&line, peek_word(&line).begin, problem, true) &&
           scan_cell(&line, problem, &stop.cell) &&
           scan_int(&line, "the cell's number", 1, INT32_MAX, &stop.number) &&
           scan_end(&line, "the number") && add_stop(line.job, &problem->numbers, stop);
}

static unsigned stated(const gw_problem *problem) {
    return problem->numbers.count ? FEATURE_NUMBERS : 0;
}

static void write_lines(buffer *out, const gw_problem *problem) {
    for (size_t i = 0; i < problem->numbers.count; i++) {
        stop stop = problem->numbers.items[i];
        buffer_printf(out, "number %d %d %d\n", stop.cell.row, stop.cell.col, stop.number);
    }
}

/* The lowest and the highest number that a path can have fix its ends. */
static void place(compiler *c) {
    board *board = c->board;
    require_stops(c, &c->problem->numbers);
    for (size_t i = 0; i < c->problem->numbers.count; i++) {
        stop stop = c->problem->numbers.items[i];
        int cell = board_index(board, stop.cell);
        if (stop.number == 1 && !board->start && cell != board->goal)
            board_set_start(board, cell);
        else if (stop.number - 1 == c->most && !board->goal && cell != board->start)
            board_set_goal(board, cell);
    }
}

static void prune(compiler *c) {
    for (size_t i = 0; i < c->problem->numbers.count; i++)
        c->least = MAX(c->least, c->problem->numbers.items[i].number - 1);
    if (c->least > c->most)
        job_prove_none(c->job, "numbers",
                       "a cell has the number %" PRId64 ", and the rules allow %" PRId64 " cell%s",
                       c->least + 1, c->most + 1, plural(c->most + 1));
}

static int compare_stops(const void *left, const void *right) {
    const stop *a = left, *b = right;
    if (a->number != b->number)
        return a->number < b->number ? -1 : 1;
    return comes_before(b->cell, a->cell) - comes_before(a->cell, b->cell);
}

/* The numbers in rising order, each statement once, and the start among them if it is fixed. */
static stop *sort_numbers(compiler *c, size_t *count) {
    const stop_list *list = &c->problem->numbers;
    stop *stops = NEW_ARRAY(c->job, stop, list->count + 1);
    if (!stops)
        return NULL;
    memcpy(stops, list->items, list->count * sizeof *stops);
    stops[list->count] = c->board->start ? (stop){c->board->start_at, 1} : stops[0];
    qsort(stops, list->count + 1, sizeof *stops, compare_stops);
    *count = 1;
    for (size_t i = 1; i <= list->count; i++) {
        stop last = stops[*count - 1], next = stops[i];
        if (last.number == next.number && !same_cell(last.cell, next.cell))
            job_prove_none(c->job, "numbers", "cells (%d,%d) and (%d,%d) are both number %d",
                           last.cell.row, last.cell.col, next.cell.row, next.cell.col, last.number);
        if (last.number != next.number)
            stops[(*count)++] = next;
    }
    return job_failed(c->job) ? NULL : stops;
}

static bool fix_segment(compiler *c, segment *segment, int from, int to) {
    int steps = to - from;
    bool monotone = board_has(c->board, FEATURE_MONOTONE);
    if (segment->from && (steps < segment->least || (steps - segment->least) % 2 ||
                          (monotone && steps != segment->least)))
        return job_prove_none(c->job, "numbers",
                              "numbers %d and %d are %d step%s apart on the board, and no way "
                              "between them has %d",
                              from, to, segment->least, plural(segment->least), steps);
    segment->least = segment->most = steps;
    return true;
}

static void check(compiler *c) {
    board *board = c->board;
    chain *chain = &board->chains[BY_NUMBER];
    size_t count = 0;
    const stop *stops = sort_numbers(c, &count);
    if (!stops || !build_chain(c, stops, count, "numbers", chain))
        return;
    segment *next = chain->segments;
    int reached = 1;
    for (size_t i = board->start != 0; i < count; reached = stops[i++].number)
        if (!fix_segment(c, next++, reached, stops[i].number))
            return;
    if (next < chain->segments + chain->count) {
        if (reached - 1 + next->least > board->max_steps) {
            job_prove_none(c->job, "numbers",
                           "after number %d, the goal is further than the rules allow", reached);
            return;
        }
        next->least = MAX(next->least, board->min_steps + 1 - reached);
        next->most = board->max_steps + 1 - reached;
        board->min_steps = reached - 1 + next->least;
    }
}

/* Numbers bind no further if the start's is the only one, or if the moves already count from it. */
static void simplify(compiler *c) {
    board *board = c->board;
    chain *chain = &board->chains[BY_NUMBER];
    if (board->start && (board_has(board, FEATURE_MONOTONE) ||
                         (chain->count == 1 && chain->segments->most >= board->max_steps))) {
        board->features &= ~(unsigned)FEATURE_NUMBERS;
        chain->count = 0;
    }
}

const rule NUMBER_RULE = {
    .features = FEATURE_NUMBERS,
    .words = N_("numbered cells"),
    .keywords = {{"number", true, read_number}},
    .stated = stated,
    .write = write_lines,
    .phases = {[PLACE] = place, [PRUNE] = prune, [CHECK] = check, [SIMPLIFY] = simplify},
};
