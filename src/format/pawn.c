/* n m x y: from (0,0) to (n,m), past a knight at (x,y). */
#include "format/formats.h"
#include "format/limits.h"

enum { KNIGHT_RANGE = 2 };

gw_problem *read_pawn(scanner *in) {
    const char *place = in->at;
    int64_t n = 0, m = 0;
    gw_cell knight;
    if (!scan_number(in, "the goal's row n", 0, INT64_MAX - 1, &n) ||
        !scan_number(in, "the goal's column m", 0, INT64_MAX - 1, &m) ||
        !scan_int(in, "the knight's row x", -INT32_MAX, INT32_MAX, &knight.row) ||
        !scan_int(in, "the knight's column y", -INT32_MAX, INT32_MAX, &knight.col))
        return NULL;
    gw_problem *problem = sized_problem(in, place, n + 1, m + 1, true);
    if (problem)
        problem_add_knight(in->job, problem, knight);
    return problem;
}

static bool knight_explains(const gw_problem *problem, gw_cell knight, int64_t blocked) {
    if (knight.row > INT32_MAX - KNIGHT_RANGE || knight.col > INT32_MAX - KNIGHT_RANGE ||
        MIN(knight.row, knight.col) < -KNIGHT_RANGE)
        return blocked == 0;
    for (int32_t down = -KNIGHT_RANGE; down <= KNIGHT_RANGE; down++) {
        for (int32_t right = -KNIGHT_RANGE; right <= KNIGHT_RANGE; right++) {
            gw_cell cell = {knight.row + down, knight.col + right};
            if (!problem_contains(problem, cell) || !knight_controls(knight, cell))
                continue;
            if (!(problem_marks(problem, cell) & MARK_BLOCK))
                return false;
            blocked--;
        }
    }
    return blocked == 0;
}

static bool find_knight(const gw_problem *problem, gw_cell *knight) {
    int64_t blocked = (int64_t)problem->rows * problem->cols - problem_free_cells(problem);
    *knight = problem->knight;
    if (knight_explains(problem, *knight, blocked))
        return true;
    size_t cursor = 0;
    mark first;
    *knight = (gw_cell){problem->rows + KNIGHT_RANGE, problem->cols + KNIGHT_RANGE};
    if (!problem_next_mark(problem, &cursor, &first))
        return true;
    for (int32_t down = KNIGHT_RANGE; down >= -KNIGHT_RANGE; down--) {
        for (int32_t right = KNIGHT_RANGE; right >= -KNIGHT_RANGE; right--) {
            *knight = (gw_cell){first.cell.row + down, first.cell.col + right};
            if (knight_explains(problem, *knight, blocked))
                return true;
        }
    }
    return false;
}

const char *write_pawn(buffer *out, const gw_problem *problem) {
    const char *lost = problem->monotone
                           ? feature_beyond(problem, FEATURE_MONOTONE | FEATURE_BLOCKS)
                           : N_("moves in four directions");
    gw_cell knight;
    if (lost || !find_knight(problem, &knight))
        return lost ? lost : N_("blocked cells other than those of one knight");
    buffer_printf(out, "%d %d %d %d\n", problem->rows - 1, problem->cols - 1, knight.row,
                  knight.col);
    return NULL;
}
