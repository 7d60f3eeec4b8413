/* total K..L: what the path weighs. */
#include <inttypes.h>

#include "rules/rule.h"

static bool read_total(scanner line, gw_problem *problem) {
    return require_room_for_facts(&line, problem) &&
           scan_range(&line, "the total weight", -INT64_MAX, &problem->total) &&
           scan_end(&line, "the total");
}

static unsigned stated(const gw_problem *problem) {
    return problem->total.least > INT64_MIN || problem->total.most < INT64_MAX ? FEATURE_TOTAL : 0;
}

static void write_lines(buffer *out, const gw_problem *problem) {
    if (!stated(problem))
        return;
    buffer_put(out, "total");
    write_range(out, (range){MAX(problem->total.least, -INT64_MAX), problem->total.most});
    buffer_put(out, "\n");
}

/* Each cell adds at least its lightest shape, and at most its heaviest. */
static void check(compiler *c) {
    board *board = c->board;
    range total = c->problem->total, possible = {board->weights.constant, board->weights.constant};
    for (int cell = 0; cell < board->size && job_running_at(c->job, (uint64_t)cell); cell++) {
        possible.least +=
            extreme_shape_weight(&board->weights, cell, board_shapes(board, cell), -1);
        possible.most += extreme_shape_weight(&board->weights, cell, board_shapes(board, cell), 1);
    }
    if (total.most < possible.least || total.least > possible.most)
        job_prove_none(c->job, "total",
                       "every path weighs from %" PRId64 " to %" PRId64
                       ", which the total does not allow",
                       possible.least, possible.most);
    board->min_total = MAX(total.least, possible.least);
    board->max_total = MIN(total.most, possible.most);
}

static void simplify(compiler *c) {
    range total = c->problem->total;
    if (total.least < c->board->min_total && total.most > c->board->max_total)
        c->board->features &= ~(unsigned)FEATURE_TOTAL;
}

const rule TOTAL_RULE = {
    .features = FEATURE_TOTAL,
    .words = N_("a total weight"),
    .keywords = {{"total", false, read_total}},
    .stated = stated,
    .write = write_lines,
    .phases = {[CHECK] = check, [SIMPLIFY] = simplify},
};
