#include "count/frame.h"

#include <stdlib.h>

frame frame_of(const board *board) {
    gw_cell low = {board->rows, board->cols}, high = {0, 0};
    for (gw_cell at = {0, 0}; at.row < board->rows; at.row++) {
        for (at.col = 0; at.col < board->cols; at.col++) {
            if (!board->open[board_index(board, at)])
                continue;
            low = (gw_cell){MIN(low.row, at.row), MIN(low.col, at.col)};
            high = (gw_cell){MAX(high.row, at.row), MAX(high.col, at.col)};
        }
    }
    return (frame){
        board, high.row - low.row + 1, high.col - low.col + 1, board_index(board, low), RIGHT,
        DOWN};
}

frame frame_turned(frame upright, int orientation) {
    frame f = upright;
    if (orientation & TRANSPOSED)
        f = (frame){f.board, f.cols, f.rows, f.origin, DOWN, RIGHT};
    if (orientation & ROWS_REVERSED) {
        f.origin += (f.rows - 1) * f.board->step[f.down];
        f.down = opposite(f.down);
    }
    if (orientation & COLS_REVERSED) {
        f.origin += (f.cols - 1) * f.board->step[f.right];
        f.right = opposite(f.right);
    }
    return f;
}

int frame_orientation(const frame *frame) {
    return (frame->right == UP || frame->right == DOWN ? TRANSPOSED : 0) |
           (frame->down == UP || frame->down == LEFT ? ROWS_REVERSED : 0) |
           (frame->right == UP || frame->right == LEFT ? COLS_REVERSED : 0);
}

static step_rule rule_of(const board *board, int cell, int direction) {
    if (board->required[cell] >> direction & 1)
        return STEP_REQUIRED;
    return board->open[cell] >> direction & 1 ? STEP_FREE : STEP_CLOSED;
}

site frame_site(const frame *frame, int row, int col) {
    const board *board = frame->board;
    int cell = frame->origin + row * board->step[frame->down] + col * board->step[frame->right];
    return (site){.cell = cell,
                  .usable = board->open[cell] != 0,
                  .required = board->required[cell] != 0,
                  .is_end = board_is_end(board, cell),
                  .right = rule_of(board, cell, frame->right),
                  .down = rule_of(board, cell, frame->down)};
}

int frame_index(const frame *frame, int cell) {
    gw_cell at = board_cell(frame->board, cell), origin = board_cell(frame->board, frame->origin);
    int rows = abs(at.row - origin.row), cols = abs(at.col - origin.col);
    bool upright = frame->right == RIGHT || frame->right == LEFT;
    return upright ? rows * frame->cols + cols : cols * frame->cols + rows;
}
