/* turns K..L: how often the path turns. It is a quota on every cell that can turn. */
#include <inttypes.h>

#include "rules/rule.h"

static bool read_turns(scanner line, gw_problem *problem) {
    return require_room_for_facts(&line, problem) &&
           scan_range(&line, "the number of turns", 0, &problem->turns) &&
           scan_end(&line, "the turns");
}

static unsigned stated(const gw_problem *problem) {
    return (problem->turns.least > 0 ? FEATURE_MIN_TURNS : 0) |
           (problem->turns.most < INT64_MAX ? FEATURE_MAX_TURNS : 0);
}

static void write_lines(buffer *out, const gw_problem *problem) {
    if (!stated(problem))
        return;
    buffer_put(out, "turns");
    write_range(out, problem->turns);
    buffer_put(out, "\n");
}

void add_turns_quota(compiler *c) {
    board *board = c->board;
    range turns = c->problem->turns;
    quota q = {.members = NEW_ARRAY(c->job, member, board->size)};
    for (int cell = 0; q.members && cell < board->size; cell++)
        if (board_shapes(board, cell) & TURN_SHAPES)
            q.members[q.size++] = (member){cell, TURN_SHAPES};
    q.least = (int)MIN(turns.least, q.size + 1);
    q.most = (int)MIN(turns.most, q.size);
    board->quotas[board->quota_count++] = q;
}

/* It comes after the among lines have been thinned out. */
static void simplify(compiler *c) {
    board *board = c->board;
    add_turns_quota(c);
    const quota *q = &board->quotas[board->quota_count - 1];
    int room = MIN(q->size, board->max_steps - !board_has(board, FEATURE_LOOP));
    if (q->least > room)
        job_prove_none(c->job, "turns",
                       "the path has room for %d turn%s, and the rules ask for %" PRId64, room,
                       plural(room), c->problem->turns.least);
    if (q->most >= room)
        board->features &= ~(unsigned)FEATURE_MAX_TURNS;
    board->quota_count -= !board_has(board, FEATURE_TURNS);
}

const rule TURNS_RULE = {
    .features = FEATURE_TURNS,
    .words = N_("a number of turns"),
    .keywords = {{"turns", false, read_turns}},
    .stated = stated,
    .write = write_lines,
    .phases = {[SIMPLIFY] = simplify},
};
