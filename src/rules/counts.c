/* rows 4 ? 3, cols ...: how many cells of each line the path has. */
#include <inttypes.h>

#include "instance/stages.h"
#include "model/names.h"
#include "rules/rule.h"

static bool read_clues(scanner line, gw_problem *problem, int axis) {
    int32_t lines = problem_lines(problem, axis);
    size_t given = count_words(line);
    if (problem_is_vast(problem))
        return scan_fail(&line, line.at, "with row or column counts, %s",
                         size_limit_text(line.job, false));
    if (given != (size_t)lines)
        return scan_fail(&line, peek_word(&line).begin,
                         "expected %d %s count%s, found %zu; ? stands for no count", lines,
                         axis_name(line.job, axis), plural(lines), given);
    for (int32_t index = 0; index < lines; index++) {
        span word = scan_word(&line);
        int64_t cells = GW_NO_CLUE;
        if (!span_is(word, "?") && !parse_number(&line, word, "a count", 0, INT32_MAX, &cells))
            return false;
        if (!problem_set_clue(line.job, problem, axis, index, (int32_t)cells))
            return false;
    }
    return true;
}

static bool read_rows(scanner line, gw_problem *problem) {
    return read_clues(line, problem, GW_ROW);
}

static bool read_cols(scanner line, gw_problem *problem) {
    return read_clues(line, problem, GW_COLUMN);
}

static unsigned stated(const gw_problem *problem) {
    for (int axis = GW_ROW; axis <= GW_COLUMN; axis++)
        for (int32_t line = 0; problem->clues[axis] && line < problem_lines(problem, axis); line++)
            if (problem->clues[axis][line] != GW_NO_CLUE)
                return FEATURE_COUNTS;
    return 0;
}

static void write_clues(buffer *out, const gw_problem *problem, int axis) {
    if (!problem->clues[axis])
        return;
    buffer_put(out, axis == GW_ROW ? "rows" : "cols");
    for (int32_t line = 0; line < problem_lines(problem, axis); line++) {
        if (problem->clues[axis][line] == GW_NO_CLUE)
            buffer_put(out, " ?");
        else
            buffer_printf(out, " %d", problem->clues[axis][line]);
    }
    buffer_put(out, "\n");
}

static void write_lines(buffer *out, const gw_problem *problem) {
    write_clues(out, problem, GW_ROW);
    write_clues(out, problem, GW_COLUMN);
}

static void place(compiler *c) {
    for (int axis = GW_ROW; axis <= GW_COLUMN; axis++)
        c->board->clues[axis] = c->problem->clues[axis];
}

/* How many cells of a line have a value other than 0 in an array by cell. */
static int count_in_line(const board *board, const uint8_t *values, int axis, int line) {
    int count = 0;
    for (int offset = 0; offset < board_lines(board, !axis); offset++)
        count += values[cell_in_line(board, axis, line, offset)] != 0;
    return count;
}

static void check_line(compiler *c, int axis, int line, int clue) {
    board *board = c->board;
    int usable = count_in_line(board, board->open, axis, line);
    int required = count_in_line(board, board->required, axis, line);
    if (clue > usable)
        job_prove_none(c->job, "counts", "%s needs %d cell%s and has room for %d",
                       line_name(c->job, axis, line).text, clue, plural(clue), usable);
    else if (clue < required)
        job_prove_none(c->job, "counts", "%s has a count of %d and must hold at least %d",
                       line_name(c->job, axis, line).text, clue, required);
    for (int offset = 0; clue == 0 && offset < board_lines(board, !axis); offset++)
        board_close_cell(board, cell_in_line(board, axis, line, offset));
}

/* Holds each count against its line, and closes the lines whose count is 0. */
static void check_lines(compiler *c) {
    for (int axis = GW_ROW; axis <= GW_COLUMN; axis++)
        for (int line = 0; line < board_lines(c->board, axis); line++)
            if (board_clue(c->board, axis, line) != GW_NO_CLUE)
                check_line(c, axis, line, board_clue(c->board, axis, line));
}

/* The number of path cells that the counts imply, or -1 in *total. */
static bool check_sums(job *job, const gw_problem *problem, int64_t *total) {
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

static void prune(compiler *c) {
    int64_t total = -1;
    if (check_sums(c->job, c->problem, &total))
        check_lines(c);
    if (total < 0)
        return;
    int64_t steps = total - cells_of_steps(c->board, 0);
    if (steps < c->least || steps > c->most)
        job_prove_none(c->job, "counts",
                       "the counts add up to %" PRId64
                       " cells, which the number of steps does not allow",
                       total);
    c->least = c->most = steps;
}

/* A cell is dark if its row and column add up to an odd number. So the counts of the odd lines add
 * up to the dark cells, plus twice the cells where two odd lines meet. And colours alternate along
 * the path, which fixes the number of dark cells. */
static bool check_colours(const compiler *c, int total) {
    const gw_problem *problem = c->problem;
    const board *board = c->board;
    gw_cell end = board->start ? board->start_at : board->goal_at;
    if (total % 2 && !board->start && !board->goal)
        return true;
    int64_t in_odd_lines = 0;
    for (int axis = GW_ROW; axis <= GW_COLUMN; axis++) {
        for (int line = 1; line < problem_lines(problem, axis); line += 2) {
            if (problem_clue(problem, axis, line) == GW_NO_CLUE)
                return true;
            in_odd_lines += problem_clue(problem, axis, line);
        }
    }
    int64_t dark = (total + ((end.row + end.col) & 1)) / 2;
    return (in_odd_lines >= dark && (in_odd_lines - dark) % 2 == 0) ||
           job_prove_none(
               c->job, "colours",
               "on a chessboard the path has %" PRId64 " dark cells, so the counts of the odd "
               "rows and columns must exceed that by an even number, and they add up to %" PRId64,
               dark, in_odd_lines);
}

static void deduce(compiler *c) {
    if ((c->least == c->most && !check_colours(c, cells_of_steps(c->board, (int)c->least))) ||
        !board_is_pinned(c->board) || !find_stages(c->job, c->board))
        return;
    if (!measure_board(c) && job_take_none(c->job))
        job_prove_none(c->job, "crossings",
                       "the lines with a count of 1 or 2 are crossed once each, and no "
                       "path fits the order that the counts give them");
}

/* A count of all usable cells only requires them, and after check_lines so does a count of 0.
 * Search does better with all counts than with some, so they go only if all can. */
static void simplify(compiler *c) {
    board *board = c->board;
    for (int axis = GW_ROW; axis <= GW_COLUMN; axis++)
        for (int line = 0; line < board_lines(board, axis); line++)
            if (board_clue(board, axis, line) != GW_NO_CLUE &&
                board_clue(board, axis, line) != count_in_line(board, board->open, axis, line))
                return;
    for (gw_cell at = {0, 0}; at.row < board->rows; at.row++)
        for (at.col = 0; at.col < board->cols; at.col++)
            if (board->open[board_index(board, at)] &&
                MAX(board_clue(board, GW_ROW, at.row), board_clue(board, GW_COLUMN, at.col)) > 0)
                board->required[board_index(board, at)] |= MUST_VISIT;
    board->clues[GW_ROW] = board->clues[GW_COLUMN] = NULL;
    board->stage_count = 0;
    board->features = (board->features & ~(unsigned)FEATURE_COUNTS) | FEATURE_VISITS;
}

const rule COUNTS_RULE = {
    .features = FEATURE_COUNTS,
    .words = N_("row or column counts"),
    .keywords = {{"rows", false, read_rows}, {"cols", false, read_cols}},
    .stated = stated,
    .write = write_lines,
    .phases = {[PLACE] = place,
               [PRUNE] = prune,
               [DEDUCE] = deduce,
               [CHECK] = check_lines,
               [SIMPLIFY] = simplify},
};
