/* What row and column counts prove before any search. */
#include <inttypes.h>

#include "analyze/board.h"
#include "base/buffer.h"

static int cell_in_line(const board *board, int axis, int line, int offset) {
    return board_index(board, axis == GW_ROW ? (gw_cell){line, offset} : (gw_cell){offset, line});
}

static bool check_line(job *job, board *board, int axis, int line, int clue) {
    int length = problem_lines(board->problem, !axis), usable = 0, required = 0;
    for (int offset = 0; offset < length; offset++) {
        int cell = cell_in_line(board, axis, line, offset);
        usable += board->open[cell] != 0;
        required += board->required[cell] != 0;
        if (clue == 0)
            board_close_cell(board, cell);
    }
    if (clue > usable)
        return job_prove_none(job, "counts", "%s %d needs %d cell%s and has room for %d",
                              axis_name(axis), line, clue, plural(clue), usable);
    return clue >= required ||
           job_prove_none(job, "counts", "%s %d has a count of %d and must hold at least %d",
                          axis_name(axis), line, clue, required);
}

bool check_sums(job *job, const gw_problem *problem, int64_t *total) {
    int64_t sum[2] = {0, 0};
    bool complete[2] = {true, true};
    for (int axis = GW_ROW; axis <= GW_COLUMN; axis++) {
        for (int line = 0; line < problem_lines(problem, axis); line++) {
            int clue = problem_clue(problem, axis, line);
            complete[axis] &= clue != GW_NO_CLUE;
            sum[axis] += MAX(clue, 0);
        }
    }
    *total = -1;
    for (int axis = GW_ROW; axis <= GW_COLUMN; axis++) {
        if (complete[axis] && sum[axis] < sum[!axis])
            return job_prove_none(job, "counts",
                                  "the row counts add up to %" PRId64
                                  " and the column counts to %" PRId64,
                                  sum[GW_ROW], sum[GW_COLUMN]);
        if (complete[axis])
            *total = sum[axis];
    }
    return true;
}

/* A cell is dark if its row and column add up to an odd number. So the counts of the odd lines add
 * up to the dark cells, plus twice the cells where two odd lines meet. And colours alternate along
 * the path, which fixes the number of dark cells. */
bool check_colours(job *job, const gw_problem *problem, int64_t total) {
    int64_t in_odd_lines = 0;
    for (int axis = GW_ROW; axis <= GW_COLUMN; axis++) {
        for (int line = 1; line < problem_lines(problem, axis); line += 2) {
            if (problem_clue(problem, axis, line) == GW_NO_CLUE)
                return true;
            in_odd_lines += problem_clue(problem, axis, line);
        }
    }
    int64_t dark = (total + ((problem->start.row + problem->start.col) & 1)) / 2;
    return (in_odd_lines >= dark && (in_odd_lines - dark) % 2 == 0) ||
           job_prove_none(
               job, "colours",
               "on a chessboard the path has %" PRId64 " dark cells, so the counts of the odd "
               "rows and columns must exceed that by an even number, and they add up to %" PRId64,
               dark, in_odd_lines);
}

bool check_lines(job *job, board *board) {
    for (int axis = GW_ROW; axis <= GW_COLUMN; axis++) {
        for (int line = 0; line < problem_lines(board->problem, axis); line++) {
            int clue = problem_clue(board->problem, axis, line);
            if (clue != GW_NO_CLUE && !check_line(job, board, axis, line, clue))
                return false;
        }
    }
    return true;
}

int most_crossings(const board *board, int axis, int line) {
    int most = problem_lines(board->problem, !axis);
    for (int side = line; side <= line + 1; side++) {
        int clue = problem_clue(board->problem, axis, side);
        if (clue != GW_NO_CLUE)
            most = MIN(most, clue);
    }
    return most - ((most & 1) != cut_separates_ends(board->problem, axis, line));
}

/* Lines between two cuts that are crossed once, and when the path is among them. */
typedef struct band {
    int low, high;  /* lines, inclusive */
    int first, end; /* places in the path; `end` is exclusive */
} band;

/* The path leaves a band at a known step, so only from cells of one colour. */
static void close_wrong_colour(board *board, int axis, int line, int forward, int place) {
    int direction = axis == GW_ROW ? DOWN : RIGHT;
    for (int offset = 0; offset < problem_lines(board->problem, !axis); offset++) {
        int cell = cell_in_line(board, axis, line, offset);
        if (board_colour(board, board_cell(board, cell)) != (place & 1))
            board_close_side(board, cell, forward > 0 ? direction : opposite(direction));
    }
}

/* Splits an axis into bands in the order of the path. Returns how many, or 0 if a clue is missing.
 */
static int find_bands(board *board, int axis, band *bands) {
    const gw_problem *problem = board->problem;
    int lines = problem_lines(problem, axis), count = 0, place = 0;
    for (int line = 0; line < lines; line++)
        if (problem_clue(problem, axis, line) == GW_NO_CLUE)
            return 0;
    int forward = line_of(problem->start, axis) <= line_of(problem->goal, axis) ? 1 : -1;
    int from = forward > 0 ? 0 : lines - 1, first = 0;
    for (int line = from; line >= 0 && line < lines; line += forward) {
        int next = line + forward;
        bool last = next < 0 || next == lines;
        place += problem_clue(problem, axis, line);
        if (!last && most_crossings(board, axis, MIN(line, next)) != 1)
            continue;
        bands[count++] = (band){MIN(from, line), MAX(from, line), first, place};
        if (!last)
            close_wrong_colour(board, axis, line, forward, place - 1);
        from = next;
        first = place;
    }
    return count;
}

static void close_rectangle(board *board, stage area) {
    for (int row = area.top; row <= area.bottom; row++)
        for (int col = area.left; col <= area.right; col++)
            board_close_cell(board, board_index(board, (gw_cell){row, col}));
}

/* A cut beside a count of 1 or 2 is crossed once, so the counts before it tell when. The path can
 * be in a band of rows and a band of columns only while their times overlap. */
bool find_stages(job *job, board *board) {
    band *across = NEW_ARRAY(job, band, board->rows), *down = NEW_ARRAY(job, band, board->cols);
    board->stages = NEW_ARRAY(job, stage, board->rows + board->cols);
    if (job_failed(job))
        return false;
    int row_bands = find_bands(board, GW_ROW, across),
        col_bands = find_bands(board, GW_COLUMN, down);
    for (int i = 0; i < row_bands && job_running(job); i++) {
        for (int j = 0; j < col_bands; j++) {
            int first = MAX(across[i].first, down[j].first), end = MIN(across[i].end, down[j].end);
            stage area = {across[i].low, down[j].low, across[i].high,
                          down[j].high,  first,       end - first};
            if (area.cells > 0)
                board->stages[board->stage_count++] = area;
            else
                close_rectangle(board, area);
        }
    }
    return !job_failed(job);
}
