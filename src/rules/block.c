/* block R C, knight R C: cells that the path may not enter. They leave the graph. */
#include "rules/rule.h"

static bool read_knight(scanner line, gw_problem *problem) {
    gw_cell knight;
    return scan_int(&line, "the knight's row", -INT32_MAX, INT32_MAX, &knight.row) &&
           scan_int(&line, "the knight's column", -INT32_MAX, INT32_MAX, &knight.col) &&
           scan_end(&line, "the knight's cell") && problem_add_knight(line.job, problem, knight);
}

static void place_mark(board *board, int cell, int direction) {
    (void)direction;
    board_close_cell(board, cell);
}

static void simplify(compiler *c) {
    c->board->features &= ~(unsigned)FEATURE_BLOCKS;
}

const rule BLOCK_RULE = {
    .features = FEATURE_BLOCKS,
    .words = N_("blocked cells"),
    .keywords = {{"block", true, NULL}, {"knight", true, read_knight}},
    .marks = MARK_BLOCK,
    .place_mark = place_mark,
    .phases = {[SIMPLIFY] = simplify},
};
