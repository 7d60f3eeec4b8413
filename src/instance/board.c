#include "instance/board.h"

void board_close_side(board *board, int cell, int direction) {
    if (board->open[cell] >> direction & 1)
        toggle_side(board, board->open, cell, direction);
}

void board_close_cell(board *board, int cell) {
    while (board->open[cell])
        toggle_side(board, board->open, cell, first_direction(board->open[cell]));
}

void board_set_start(board *board, int cell) {
    board->start = cell;
    board->start_at = board_cell(board, cell);
    board->required[cell] |= MUST_VISIT | UNAVOIDABLE;
}

void board_set_goal(board *board, int cell) {
    board->goal = cell;
    board->goal_at = board_cell(board, cell);
    board->required[cell] |= MUST_VISIT | UNAVOIDABLE;
}

bool board_init(job *job, int rows, int cols, board *board) {
    int stride = cols + 2;
    *board = (struct board){.rows = rows,
                            .cols = cols,
                            .stride = stride,
                            .size = (rows + 2) * stride,
                            .step = {[UP] = -stride, [RIGHT] = 1, [DOWN] = stride, [LEFT] = -1}};
    board->open = NEW_ARRAY(job, uint8_t, board->size);
    board->required = NEW_ARRAY(job, uint8_t, board->size);
    board->distance = NEW_ARRAY(job, int, board->size);
    if (job_failed(job))
        return false;
    for (int row = 0; row < rows; row++)
        for (int col = 0; col < cols; col++)
            board->open[board_index(board, (gw_cell){row, col})] =
                (uint8_t)((row > 0) << UP | (col + 1 < cols) << RIGHT | (row + 1 < rows) << DOWN |
                          (col > 0) << LEFT);
    return true;
}

void board_limit_steps(board *board, int64_t least, int64_t most, int shortest, int longest) {
    int parity = !board_free_ends(board);
    board->min_steps = (int)MAX(least + ((least - shortest) & parity), shortest);
    board->max_steps = (int)MIN(most - ((most - shortest) & parity), longest);
    board->features &= ~(unsigned)FEATURE_STEPS;
    board->features |= (board->min_steps > shortest ? FEATURE_MIN_STEPS : 0) |
                       (board->max_steps < longest ||
                                (board_has(board, FEATURE_MONOTONE) && board_is_pinned(board))
                            ? FEATURE_MAX_STEPS
                            : 0);
}

static bool shorten_chain(job *job, chain *chain, int most) {
    segment *segments = NEW_ARRAY(job, segment, chain->count);
    int spare = most;
    for (int i = 0; i < chain->count; i++)
        spare -= chain->segments[i].least;
    for (int i = 0; segments && i < chain->count; i++) {
        segments[i] = chain->segments[i];
        segments[i].most = MIN(segments[i].most, segments[i].least + spare);
    }
    chain->segments = segments;
    return spare >= 0 ? segments != NULL : job_fail_plainly(job, GW_NONE);
}

bool board_with_steps(job *job, const board *board, int least, int most, struct board *view) {
    *view = *board;
    view->min_steps = least;
    view->max_steps = most;
    view->features |= (least > board->min_steps ? FEATURE_MIN_STEPS : 0) |
                      (most < board->max_steps ? FEATURE_MAX_STEPS : 0);
    for (chain *chain = view->chains; chain < view->chains + CHAINS; chain++)
        if (chain->count > 0 && !shorten_chain(job, chain, most))
            return false;
    return true;
}

int most_crossings(const board *board, int axis, int line) {
    int most = board_lines(board, !axis);
    for (int side = line; side <= line + 1; side++) {
        int clue = board_clue(board, axis, side);
        if (clue != GW_NO_CLUE)
            most = MIN(most, clue);
    }
    return board_free_ends(board) ? most
                                  : most - ((most & 1) != cut_separates_ends(board, axis, line));
}

bool counts_fix_length(const board *board) {
    bool complete[2] = {true, true};
    for (int axis = GW_ROW; axis <= GW_COLUMN; axis++)
        for (int line = 0; line < board_lines(board, axis); line++)
            complete[axis] &= board_clue(board, axis, line) != GW_NO_CLUE;
    return complete[GW_ROW] || complete[GW_COLUMN];
}
