#include "search/general/windows.h"

#include "count/sparse/sparse.h"
#include "instance/variant.h"

enum { FIRST_WIDTH = 4, LENGTH_PER_WIDTH = 4, MOST_GROWTH = 8 };
static const double NS_PER_STATE = 80, NS_PER_CELL = 500;

static rectangle pick_window(window_search *w, const incumbent *incumbent, int width) {
    const board *board = incumbent->board;
    walk along = walk_along(board, &incumbent->best);
    for (int steps = rng_below(&w->random, incumbent->best.steps + 1); steps > 0; steps--)
        walk_on(&along);
    rectangle window;
    for (int axis = GW_ROW, narrow = rng_below(&w->random, 2); axis <= GW_COLUMN; axis++) {
        int size = axis == narrow ? width : LENGTH_PER_WIDTH * width;
        window.low[axis] =
            line_of(board_cell(board, along.cell), axis) - rng_below(&w->random, size);
        window.low[axis] = MAX(MIN(window.low[axis], board_lines(board, axis) - size), 0);
        window.high[axis] = window.low[axis] + size - 1;
    }
    return window;
}

/* Returns false if the sweep has too many states. */
static bool solve_window(job *job, rectangle window, double *states, incumbent *incumbent) {
    struct job scope = job_nested(job);
    const board *board = incumbent->board;
    uint8_t *sides = NEW_ARRAY(&scope, uint8_t, board->size);
    struct board held;
    route found;
    bool is_solved = route_init(&scope, board, &found) && sides;
    if (is_solved)
        toggle_route(board, &incumbent->best, sides);
    is_solved = is_solved && board_within(&scope, board, sides, window, &held);
    if (is_solved) {
        bool is_wide = window.high[GW_COLUMN] - window.low[GW_COLUMN] >
                       window.high[GW_ROW] - window.low[GW_ROW];
        sparse_plan plan = {frame_turned(frame_of(&held), is_wide ? TRANSPOSED : 0), 0, 0};
        best_request request = {
            incumbent->weights, incumbent->aim, incumbent_target(incumbent), NULL, *states, states};
        is_solved = best_sparse(&scope, &plan, request, &found, &(int64_t){0});
    }
    if (is_solved && found.steps)
        incumbent_offer(incumbent, &found);
    job_count(job, COUNTER_WINDOWS, 1);
    job_end(&scope);
    return is_solved;
}

void improve_in_windows(job *job, window_search *w, double effort, incumbent *incumbent) {
    const board *board = incumbent->board;
    for (w->credit += effort;
         w->credit > 0 && !incumbent_is_settled(incumbent) && job_running(job);) {
        int width = FIRST_WIDTH + w->growth;
        int64_t before = incumbent->value;
        double states = 20.0 * board->size + (double)((uint64_t)2000 << 2 * w->growth);
        bool is_solved = solve_window(job, pick_window(w, incumbent, width), &states, incumbent);
        w->credit -= states * NS_PER_STATE + board->size * NS_PER_CELL;
        w->idle = incumbent->value == before ? w->idle + 1 : 0;
        if (w->idle > 4 + board->size / (LENGTH_PER_WIDTH * width * width) / 4 && is_solved) {
            w->growth = MIN(w->growth + 1, MOST_GROWTH);
            w->idle = 0;
        }
    }
}
