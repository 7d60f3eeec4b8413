/* visit R C: a cell that the path must enter. Other rules reduce to this one. */
#include "rules/rule.h"

static void place_mark(board *board, int cell, int direction) {
    (void)direction;
    board->required[cell] |= MUST_VISIT;
}

static void check(compiler *c) {
    const board board = *c->board;
    for (int cell = 0; cell < board.size; cell++)
        if (board.required[cell] && !board.open[cell])
            blame_cell(c, "required", cell, "is required, and no path can pass through it");
}

/* Cells that every path visits bind nothing, and to require them all is to fix the length. */
static void simplify(compiler *c) {
    board *board = c->board;
    int required = 0, avoidable = 0, steps = board->usable - cells_of_steps(board, 0);
    for (int cell = 0; cell < board->size; cell++) {
        required += board->required[cell] != 0;
        avoidable += board->required[cell] == MUST_VISIT;
    }
    if (avoidable > 0 && required == board->usable && steps == board->max_steps) {
        board->min_steps = steps;
        board->features |= FEATURE_MIN_STEPS;
        avoidable = 0;
    }
    board->features &= ~(unsigned)FEATURE_VISITS;
    board->features |= avoidable > 0 && board->min_steps < steps ? FEATURE_VISITS : 0;
}

const rule VISIT_RULE = {
    .features = FEATURE_VISITS,
    .serves = FEATURE_AMONG | FEATURE_COUNTS | FEATURE_LINKS | FEATURE_STOPS | FEATURE_FREE_ENDS,
    .words = N_("required cells"),
    .keywords = {{"visit", true, NULL}},
    .marks = MARK_VISIT,
    .place_mark = place_mark,
    .phases = {[CHECK] = check, [SIMPLIFY] = simplify},
};
