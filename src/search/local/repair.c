#include "search/local/repair.h"

#include "instance/variant.h"
#include "search/learning/solver.h"

enum { ASSIGNMENTS = 100000, FLIPS_PER_ASSIGNMENT = 4, WIDEST_MARGIN = 20 };

/* By axis; inclusive. */
typedef struct window {
    int low[2], high[2];
} window;

static bool holds(const board *board, window w, int cell) {
    gw_cell at = board_cell(board, cell);
    return at.row >= w.low[GW_ROW] && at.row <= w.high[GW_ROW] && at.col >= w.low[GW_COLUMN] &&
           at.col <= w.high[GW_COLUMN];
}

static int path_cells_in(const candidate *r, window w) {
    int cells = 0;
    for (walk along = walk_along(r->board, &r->scratch); walk_on(&along);)
        cells += holds(r->board, w, along.cell);
    return cells;
}

/* If the lines of one axis are all right, it takes one where the path meets a wrong line. */
static window span_errors(candidate *r) {
    const board *board = r->board;
    window w = {{INT32_MAX, INT32_MAX}, {-1, -1}};
    for (int line = 0; line < r->lines; line++) {
        int axis = line >= board->rows;
        if (r->error[line]) {
            w.low[axis] = MIN(w.low[axis], line - axis * board->rows);
            w.high[axis] = line - axis * board->rows;
        }
    }
    int right = w.high[GW_ROW] < 0 ? GW_ROW : GW_COLUMN, meetings = 0;
    if (w.high[right] >= 0)
        return w;
    w.low[right] = w.high[right] = 0;
    for (walk along = walk_along(board, &r->scratch); walk_on(&along);) {
        gw_cell at = board_cell(board, along.cell);
        if (r->error[line_of(at, !right) + !right * board->rows] &&
            rng_below(&r->random, ++meetings) == 0)
            w.low[right] = w.high[right] = line_of(at, right);
    }
    return w;
}

static void fix_outside(const candidate *r, window w, board *fixed) {
    for (int cell = 0; cell < fixed->size; cell++) {
        for (unsigned sides = holds(fixed, w, cell) ? 0 : fixed->open[cell]; sides;
             sides &= sides - 1) {
            int direction = first_direction(sides);
            if (r->sides[cell] >> direction & 1) {
                fixed->required[cell] |= (uint8_t)(MUST_VISIT | 1U << direction);
                fixed->required[cell + fixed->step[direction]] |=
                    (uint8_t)(MUST_VISIT | 1U << opposite(direction));
            } else {
                board_close_side(fixed, cell, direction);
            }
        }
    }
}

uint64_t candidate_repair(candidate *r, int *size) {
    assert(r->misses > 0 && r->violations == 0);
    route_from_sides(&r->scratch, r->board, r->sides);
    window w = span_errors(r);
    if (path_cells_in(r, w) > 2 * *size)
        return (uint64_t)r->steps;
    for (int margin = 0; margin < WIDEST_MARGIN && path_cells_in(r, w) < *size; margin++)
        w = (window){{w.low[0] - 1, w.low[1] - 1}, {w.high[0] + 1, w.high[1] + 1}};
    job scope = job_nested(r->job);
    board fixed;
    solver *s = NULL;
    if (board_copy(&scope, r->board, &fixed)) {
        fix_outside(r, w, &fixed);
        s = solver_new(&scope, &fixed, 0);
    }
    if (s)
        solver_prefer(s, &r->scratch);
    verdict verdict = s ? solver_run(s, ASSIGNMENTS, &r->scratch) : UNDECIDED;
    uint64_t work = s ? solver_work(s) * FLIPS_PER_ASSIGNMENT : 0;
    *size = verdict == EXHAUSTED ? MIN(*size + *size / 7, r->board->size) : *size - *size / 10;
    if (job_end(&scope) == GW_OK && verdict == FOUND)
        candidate_adopt(r, &r->scratch);
    return work;
}
