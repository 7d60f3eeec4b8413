#include "instance/variant.h"

#include <string.h>

#include "instance/blocks.h"
#include "instance/distance.h"
#include "instance/stages.h"

bool board_copy(job *job, const board *board, struct board *copy) {
    size_t size = (size_t)board->size;
    *copy = *board;
    copy->open = NEW_ARRAY(job, uint8_t, size);
    copy->required = NEW_ARRAY(job, uint8_t, size);
    copy->distance = NEW_ARRAY(job, int, size);
    if (job_failed(job))
        return false;
    memcpy(copy->open, board->open, size);
    memcpy(copy->required, board->required, size);
    return true;
}

bool board_within(job *job, const board *board, const uint8_t *sides, rectangle window,
                  struct board *held) {
    if (!board_copy(job, board, held))
        return false;
    for (int cell = 0; cell < board->size; cell++) {
        for (unsigned open = rectangle_holds(board, window, cell) ? 0 : held->open[cell]; open;
             open &= open - 1) {
            int direction = first_direction(open);
            if (sides[cell] >> direction & 1) {
                held->required[cell] |= (uint8_t)(MUST_VISIT | 1U << direction);
                held->required[cell + board->step[direction]] |=
                    (uint8_t)(MUST_VISIT | 1U << opposite(direction));
            } else {
                board_close_side(held, cell, direction);
            }
        }
    }
    return true;
}

static bool keeps_required(const board *board) {
    for (int cell = 0; cell < board->size; cell++)
        if (board->required[cell] && !board_shapes(board, cell))
            return false;
    return true;
}

bool board_remeasure(job *job, board *board) {
    if (!measure_distances(job, board, board->goal, board->distance))
        return false;
    int shortest = board->distance[board->start], longest = trim_to_blocks(job, board);
    board_limit_steps(board, board->min_steps, board->max_steps, shortest, longest);
    return board->min_steps <= board->max_steps && keeps_required(board);
}

/* Takes a cell out of the board and its counts. False if it misses a link, or overdraws a count. */
static bool leave_behind(board *rest, int32_t *const clues[2], int cell) {
    bool fits = !(rest->required[cell] & ALL_SIDES);
    for (int axis = GW_ROW; axis <= GW_COLUMN; axis++) {
        int line = line_of(board_cell(rest, cell), axis);
        if (board_clue(rest, axis, line) != GW_NO_CLUE)
            fits &= clues[axis][line]-- > 0;
    }
    rest->required[cell] = 0;
    board_close_cell(rest, cell);
    return fits;
}

/* Closes the lines that are used up. */
static void close_spent_lines(board *rest) {
    for (int axis = GW_ROW; axis <= GW_COLUMN; axis++) {
        for (int line = 0; line < board_lines(rest, axis); line++) {
            for (int offset = 0;
                 board_clue(rest, axis, line) == 0 && offset < board_lines(rest, !axis); offset++)
                board_close_cell(rest, cell_in_line(rest, axis, line, offset));
        }
    }
}

bool board_after(job *job, const board *board, const route *beginning, struct board *rest) {
    int32_t *clues[2] = {NEW_ARRAY(job, int32_t, board->rows),
                         NEW_ARRAY(job, int32_t, board->cols)};
    if (!board_copy(job, board, rest))
        return false;
    for (int axis = GW_ROW; axis <= GW_COLUMN; axis++)
        if (board->clues[axis])
            rest->clues[axis] = memcpy(clues[axis], board->clues[axis],
                                       (size_t)board_lines(board, axis) * sizeof(int32_t));
    walk w = walk_along(board, beginning);
    while (walk_on(&w)) {
        if (!(rest->open[w.from] >> w.direction & 1))
            return false;
        if (rest->required[w.from] >> w.direction & 1)
            toggle_side(rest, rest->required, w.from, w.direction);
        if (!leave_behind(rest, clues, w.from))
            return false;
    }
    board_set_start(rest, w.cell);
    rest->min_steps -= w.steps;
    rest->max_steps -= w.steps;
    rest->stage_count = 0;
    close_spent_lines(rest);
    return board_remeasure(job, rest) && (!board_has(rest, FEATURE_COUNTS) ||
                                          (find_stages(job, rest) && board_remeasure(job, rest)));
}
