/* link R C R C: a step that the path must take, either way. */
#include "rules/rule.h"

static void place_mark(board *board, int cell, int direction) {
    toggle_side(board, board->required, cell, direction);
    board->required[cell] |= MUST_VISIT;
    board->required[cell + board->step[direction]] |= MUST_VISIT;
}

static void check(compiler *c) {
    const board *board = c->board;
    for (int cell = 0; cell < board->size && !job_failed(c->job); cell++) {
        unsigned links = board->required[cell] & ALL_SIDES;
        if (links & ~(unsigned)board->open[cell])
            blame_cell(c, "required", cell, "has a link that no path can take");
        else if (direction_count(links) > 2 - board_is_end(board, cell))
            blame_cell(c, "required", cell, "has more links than a path can take");
    }
}

const rule LINK_RULE = {
    .features = FEATURE_LINKS,
    .serves = FEATURE_AMONG,
    .words = N_("links"),
    .keywords = {{"link", true, NULL}},
    .marks = MARK_LINK_RIGHT | MARK_LINK_DOWN,
    .place_mark = place_mark,
    .phases = {[CHECK] = check},
};
