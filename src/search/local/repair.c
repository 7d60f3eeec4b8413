#include "search/local/repair.h"

#include "instance/variant.h"
#include "search/learning/solver.h"

enum { ASSIGNMENTS = 100000, FLIPS_PER_ASSIGNMENT = 4, WIDEST_MARGIN = 20 };

static int path_cells_in(const candidate *r, rectangle w) {
    int cells = 0;
    for (walk along = walk_along(r->board, &r->scratch); walk_on(&along);)
        cells += rectangle_holds(r->board, w, along.cell);
    return cells;
}

/* If the lines of one axis are all right, it takes one where the path meets a wrong line. */
static rectangle span_errors(candidate *r) {
    const board *board = r->board;
    rectangle w = {{INT32_MAX, INT32_MAX}, {-1, -1}};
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

uint64_t candidate_repair(candidate *r, int *size) {
    assert(r->misses > 0 && r->violations == 0);
    route_from_sides(&r->scratch, r->board, r->sides);
    rectangle w = span_errors(r);
    if (path_cells_in(r, w) > 2 * *size)
        return (uint64_t)r->steps;
    for (int margin = 0; margin < WIDEST_MARGIN && path_cells_in(r, w) < *size; margin++)
        w = (rectangle){{w.low[0] - 1, w.low[1] - 1}, {w.high[0] + 1, w.high[1] + 1}};
    job scope = job_nested(r->job);
    board fixed;
    solver *s =
        board_within(&scope, r->board, r->sides, w, &fixed) ? solver_new(&scope, &fixed, 0) : NULL;
    if (s)
        solver_prefer(s, &r->scratch);
    verdict verdict = s ? solver_run(s, ASSIGNMENTS, &r->scratch) : UNDECIDED;
    uint64_t work = s ? solver_work(s) * FLIPS_PER_ASSIGNMENT : 0;
    *size = verdict == EXHAUSTED ? MIN(*size + *size / 7, r->board->size) : *size - *size / 10;
    if (job_end(&scope) == GW_OK && verdict == FOUND)
        candidate_adopt(r, &r->scratch);
    return work;
}
