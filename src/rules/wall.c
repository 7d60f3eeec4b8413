/* wall R C R C: a step that the path may not take. It leaves the graph. */
#include "rules/rule.h"

static void simplify(compiler *c) {
    c->board->features &= ~(unsigned)FEATURE_WALLS;
}

const rule WALL_RULE = {
    .features = FEATURE_WALLS,
    .words = N_("walls"),
    .keywords = {{"wall", true, NULL}},
    .marks = MARK_WALL_RIGHT | MARK_WALL_DOWN,
    .place_mark = board_close_side,
    .phases = {[SIMPLIFY] = simplify},
};
