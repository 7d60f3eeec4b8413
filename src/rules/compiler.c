#include "rules/compiler.h"

#include <inttypes.h>

#include "base/buffer.h"
#include "instance/blocks.h"
#include "instance/components.h"
#include "instance/distance.h"

static bool check_room(const compiler *c, int64_t least, int64_t longest) {
    return least <= longest || job_prove_none(c->job, "too-many-steps",
                                              "the usable cells have room for %" PRId64
                                              " step%s, and the rules ask for %" PRId64,
                                              longest, plural(longest), least);
}

bool check_lengths(const compiler *c, int64_t shortest, int64_t longest) {
    if (c->most < shortest)
        return job_prove_none(c->job, "too-few-steps",
                              "the goal is %" PRId64 " step%s away, and the rules allow %" PRId64,
                              shortest, plural(shortest), c->most);
    if (c->least == c->most && (c->least - shortest) % 2)
        return job_prove_none(
            c->job, "parity",
            shortest % 2
                ? N_("on a chessboard the ends have different colours, so every path has an "
                     "odd number of steps, and the rules ask for %" PRId64)
                : N_("on a chessboard the ends have the same colour, so every path has an "
                     "even number of steps, and the rules ask for %" PRId64),
            c->least);
    return check_room(c, c->least, longest);
}

static bool measure_unpinned(compiler *c) {
    board *board = c->board;
    bool loop = board_has(board, FEATURE_LOOP);
    c->shortest = loop ? 4 : 1;
    c->longest = trim_to_component(c->job, board);
    if (board_has(board, FEATURE_MONOTONE))
        c->longest = MIN(c->longest, board->rows + board->cols - 2);
    if (c->most < c->shortest)
        return job_prove_none(c->job, "too-few-steps", "%s, and the rules allow %" PRId64,
                              tr(c->job, loop ? N_("a loop has at least four steps")
                                              : N_("a path with a free end has at least one step")),
                              MAX(c->most, 0));
    if (loop && c->least == c->most && c->least % 2)
        return job_prove_none(c->job, "parity",
                              "on a chessboard a loop changes colour at each step, so their number "
                              "is even, and the rules ask for %" PRId64,
                              c->least);
    return check_room(c, MAX(c->least, c->shortest), MAX(c->longest, 0)) && !job_failed(c->job);
}

bool measure_board(compiler *c) {
    board *board = c->board;
    if (!board_is_pinned(board))
        return measure_unpinned(c);
    bool monotone = board_has(board, FEATURE_MONOTONE);
    if (!measure_distances(c->job, board, board->goal, board->distance))
        return false;
    c->shortest = board->distance[board->start];
    if (c->shortest == FAR ||
        (monotone && c->shortest != cell_distance(board->start_at, board->goal_at)))
        return job_prove_none(c->job, "unreachable", "no way leads from the start to the goal");
    c->longest = monotone ? c->shortest : trim_to_blocks(c->job, board);
    return !job_failed(c->job) && check_lengths(c, c->shortest, c->longest);
}

static bool trim_distant_cells(compiler *c) {
    board *board = c->board;
    int *from_start = NEW_ARRAY(c->job, int, board->size);
    if (!from_start || !measure_distances(c->job, board, board->start, from_start))
        return false;
    for (int cell = 0; cell < board->size; cell++)
        if (from_start[cell] + board->distance[cell] > board->max_steps)
            board_close_cell(board, cell);
    job_release(c->job, from_start);
    int room = trim_to_blocks(c->job, board);
    return !job_failed(c->job) && check_lengths(c, c->shortest, room);
}

/* Between fixed ends the monotone paths are the shortest ones, so a cap on steps says it all. */
bool fix_lengths(compiler *c) {
    board *board = c->board;
    bool monotone = board_has(board, FEATURE_MONOTONE) && board_is_pinned(board);
    board_limit_steps(board, c->least, c->most, c->shortest, c->longest);
    return !board_is_pinned(board) || (board->max_steps >= c->longest / 2 && !monotone) ||
           trim_distant_cells(c);
}

bool blame_cell(const compiler *c, const char *reason, int cell, const char *fault) {
    gw_cell at = board_cell(c->board, cell);
    return job_prove_none(c->job, reason, "cell (%d,%d) %s", at.row, at.col, tr(c->job, fault));
}
