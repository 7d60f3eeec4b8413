#include "analyze/board.h"

void board_close_side(board *board, int cell, int direction) {
    if (board->open[cell] >> direction & 1)
        toggle_side(board, board->open, cell, direction);
}

void board_close_cell(board *board, int cell) {
    while (board->open[cell])
        toggle_side(board, board->open, cell, first_direction(board->open[cell]));
}

static void require_side(board *board, int cell, int direction) {
    toggle_side(board, board->required, cell, direction);
    board->required[cell] |= MUST_VISIT;
    board->required[cell + board->step[direction]] |= MUST_VISIT;
}

static void apply_mark(board *board, mark mark) {
    int cell = board_index(board, mark.cell);
    if (mark.bits & MARK_BLOCK)
        board_close_cell(board, cell);
    if (mark.bits & MARK_VISIT)
        board->required[cell] |= MUST_VISIT;
    if (mark.bits & MARK_WALL_RIGHT)
        board_close_side(board, cell, RIGHT);
    if (mark.bits & MARK_WALL_DOWN)
        board_close_side(board, cell, DOWN);
    if (mark.bits & MARK_LINK_RIGHT)
        require_side(board, cell, RIGHT);
    if (mark.bits & MARK_LINK_DOWN)
        require_side(board, cell, DOWN);
    board->has_required |= mark.bits & (MARK_VISIT | MARK_LINK_RIGHT | MARK_LINK_DOWN);
}

bool board_build(job *job, const gw_problem *problem, board *board) {
    int rows = problem->rows, cols = problem->cols, stride = cols + 2;
    *board = (struct board){.problem = problem,
                            .rows = rows,
                            .cols = cols,
                            .stride = stride,
                            .size = (rows + 2) * stride,
                            .step = {[UP] = -stride, [RIGHT] = 1, [DOWN] = stride, [LEFT] = -1},
                            .has_clues = problem_has_clues(problem)};
    board->start = board_index(board, problem->start);
    board->goal = board_index(board, problem->goal);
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
    mark mark;
    for (size_t cursor = 0; problem_next_mark(problem, &cursor, &mark);)
        apply_mark(board, mark);
    board->required[board->start] |= MUST_VISIT;
    board->required[board->goal] |= MUST_VISIT;
    return true;
}
