/* moves monotone: the path goes only right and down. */
#include "rules/rule.h"

static bool read_moves(scanner line, gw_problem *problem) {
    span word = scan_word(&line);
    problem->monotone = span_is(word, "monotone");
    if (!problem->monotone && !span_is(word, "orthogonal"))
        return scan_fail(&line, word.begin, "expected orthogonal or monotone, found %s",
                         quote(line.job, word).text);
    return require_fitting(&line, word.begin, problem, false) &&
           scan_end(&line, "the kind of move");
}

static unsigned stated(const gw_problem *problem) {
    return problem->monotone ? FEATURE_MONOTONE : 0;
}

static void write_lines(buffer *out, const gw_problem *problem) {
    buffer_put(out, problem->monotone ? "moves monotone\n" : "");
}

static void screen(compiler *c) {
    gw_cell start = c->problem->start, goal = c->problem->goal;
    if (c->problem->ends == GW_FIXED_ENDS && (goal.row < start.row || goal.col < start.col))
        job_prove_none(c->job, "unreachable", "the goal lies above or left of the start");
}

/* The path has one cell on each diagonal from the lower left to the upper right. */
static void close_rest_of_diagonal(board *board, gw_cell kept) {
    int sum = kept.row + kept.col;
    for (int row = MAX(sum - board->cols + 1, 0); row <= MIN(sum, board->rows - 1); row++)
        if (row != kept.row && !board->required[board_index(board, (gw_cell){row, sum - row})])
            board_close_cell(board, board_index(board, (gw_cell){row, sum - row}));
}

static void prune(compiler *c) {
    for (int cell = 0, seen = 0; cell < c->board->size && seen < c->board->rows + c->board->cols;
         cell++) {
        if (c->board->required[cell] && (c->stated & (FEATURE_WEIGHTS | FEATURE_TOTAL))) {
            close_rest_of_diagonal(c->board, board_cell(c->board, cell));
            seen++;
        }
    }
    board_close_side(c->board, c->board->start, UP);
    board_close_side(c->board, c->board->start, LEFT);
    board_close_side(c->board, c->board->goal, RIGHT);
    board_close_side(c->board, c->board->goal, DOWN);
}

const rule MOVES_RULE = {
    .features = FEATURE_MONOTONE,
    .words = N_("monotone moves"),
    .keywords = {{"moves", false, read_moves}},
    .stated = stated,
    .write = write_lines,
    .phases = {[SCREEN] = screen, [PRUNE] = prune},
};
