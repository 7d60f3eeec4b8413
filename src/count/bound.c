#include "count/bound.h"

static uint64_t bit_length(uint64_t value) {
    int bits = 64 - __builtin_clzll(value | 1);
    return (uint64_t)bits;
}

uint64_t monotone_bits(uint64_t down, uint64_t right) {
    uint64_t steps = down + right, bits_of_steps = bit_length(steps);
    return MIN(steps, MIN(down, right) * bits_of_steps) + 1;
}

static bool is_open_face(const board *board, int face) {
    unsigned top_left = board->open[face], bottom_right = board->open[face + board->stride + 1];
    return (top_left >> RIGHT & top_left >> DOWN & bottom_right >> UP & bottom_right >> LEFT) & 1;
}

/* Paths differ by sums of cycles, so each independent cycle at most doubles their number. Of the
 * 16 sums of the four faces around a cell, 2 give it four steps; cells two apart share no face, so
 * each of them takes off log2(16/14) > 0.19 bits. Besides, a step has at most three choices. */
uint64_t board_bits(const board *board) {
    if (board_has(board, FEATURE_MONOTONE) && board_is_pinned(board)) {
        gw_cell start = board->start_at, goal = board->goal_at;
        return monotone_bits((uint64_t)(goal.row - start.row), (uint64_t)(goal.col - start.col));
    }
    uint64_t step_ends = 0, crossroads = 0;
    for (int cell = 0; cell < board->size; cell++)
        step_ends += (uint64_t)direction_count(board->open[cell]);
    for (int row = 1; row + 1 < board->rows; row += 2) {
        for (int col = 1; col + 1 < board->cols; col += 2) {
            int cell = board_index(board, (gw_cell){row, col}), above = cell - board->stride;
            crossroads += is_open_face(board, cell) && is_open_face(board, cell - 1) &&
                          is_open_face(board, above) && is_open_face(board, above - 1);
        }
    }
    uint64_t cycles = step_ends / 2 + 1 - (uint64_t)board->usable;
    uint64_t choices = 0; /* of the ends, or of a loop's first cell */
    if (!board_is_pinned(board)) {
        cycles =
            (uint64_t)(board->rows - 1) * (uint64_t)(board->cols - 1); /* in however many parts */
        choices = 2 * bit_length((uint64_t)board->usable);
    }
    return MIN(cycles - crossroads * 19 / 100, (uint64_t)board->max_steps * 159 / 100 + 2) +
           choices + 1;
}
