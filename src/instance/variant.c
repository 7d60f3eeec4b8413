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

static void hold_cell(board *held, int cell, unsigned sides) {
    for (unsigned open = held->open[cell]; open; open &= open - 1) {
        int direction = first_direction(open);
        if (sides >> direction & 1) {
            held->required[cell] |= (uint8_t)(MUST_VISIT | 1U << direction);
            held->required[cell + held->step[direction]] |=
                (uint8_t)(MUST_VISIT | 1U << opposite(direction));
        } else {
            board_close_side(held, cell, direction);
        }
    }
}

bool board_within(job *job, const board *board, const uint8_t *sides, rectangle window,
                  struct board *held) {
    if (!board_copy(job, board, held))
        return false;
    for (int cell = 0; cell < board->size; cell++)
        if (!rectangle_holds(board, window, cell))
            hold_cell(held, cell, sides[cell]);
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

/* Sweeps take this for granted. */
static bool has_room_for_counts(const board *board) {
    for (int axis = GW_ROW; axis <= GW_COLUMN; axis++) {
        for (int line = 0; board->clues[axis] && line < board_lines(board, axis); line++) {
            int lacking = board_clue(board, axis, line);
            for (int offset = 0; offset < board_lines(board, !axis); offset++)
                lacking -= board->open[cell_in_line(board, axis, line, offset)] != 0;
            if (lacking > 0)
                return false;
        }
    }
    return true;
}

bool board_beginning_with(job *job, const board *board, const route *beginning,
                          struct board *held) {
    if (!board_copy(job, board, held))
        return false;
    unsigned entry = 0;
    for (walk w = walk_along(board, beginning); walk_on(&w); entry = 1U << opposite(w.direction)) {
        unsigned sides = entry | 1U << w.direction;
        if (sides == entry || sides & ~held->open[w.from] ||
            held->required[w.from] & ALL_SIDES & ~sides)
            return false;
        hold_cell(held, w.from, sides);
    }
    held->features |= FEATURE_REQUIRED;
    held->stage_count = 0;
    /* The limits on steps stay, since the chains rely on them. */
    return (!board->goal || (measure_distances(job, held, held->goal, held->distance) &&
                             trim_to_blocks(job, held) >= held->min_steps)) &&
           keeps_required(held) && has_room_for_counts(held);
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
