#include "count/dense/schedule.h"

#include <assert.h>

/* The last row runs right, and the others take turns. But the first runs away from an end in its
 * corner, which spares a layer. */
static bool runs_right(const frame *frame, int row) {
    if (row == 0 && frame_site(frame, 0, 0).is_end)
        return true;
    if (row == 0 && frame_site(frame, 0, frame->cols - 1).is_end)
        return false;
    return (frame->rows - row) % 2;
}

/* Turns a cell's place in the schedule into its place in row order, and back. */
static int reorder(const frame *frame, int index) {
    int row = index / frame->cols, col = index % frame->cols;
    return runs_right(frame, row) ? index : index - col + frame->cols - 1 - col;
}

int schedule_index(const frame *frame, int cell) {
    return reorder(frame, frame_index(frame, cell));
}

/* Where all paths have one parity, the cells of one colour tell the length. */
static bool is_counted(const board *board, int cell) {
    return board->open[cell] &&
           (board_free_ends(board) || board_colour(board, board_cell(board, cell)) == 0);
}

int term_of_steps(const board *board, int steps) {
    int counted = 0, cells = cells_of_steps(board, steps);
    for (int cell = 0; cell < board->size; cell++)
        counted += is_counted(board, cell);
    return counted - (board_free_ends(board) ? cells : (cells + 1) / 2);
}

static bool any_usable(const frame *frame, int first, int end) {
    for (int index = first; index < end; index++)
        if (frame_site_at(frame, reorder(frame, index)).usable)
            return true;
    return false;
}

/* No piece of path can pass around an end that is open to the top or a side. */
static bool is_inner(const frame *frame, int cell) {
    int index = frame_index(frame, cell), col = index % frame->cols;
    for (int above = col; col > 0 && col + 1 < frame->cols && above < index; above += frame->cols)
        if (frame_site_at(frame, above).usable)
            return true;
    return false;
}

static void choose_grammars(const frame *frame, schedule *c) {
    int first = frame->board->start, last = frame->board->goal;
    if (!first || !last)
        first = last = first + last;
    else if (schedule_index(frame, first) > schedule_index(frame, last))
        first = frame->board->goal, last = frame->board->start;
    bool early = !first || any_usable(frame, 0, schedule_index(frame, first));
    bool late = !last || any_usable(frame, schedule_index(frame, last) + 1, c->cells);
    int inner = first && is_inner(frame, first);
    int all_inner = inner + (last != first && is_inner(frame, last)) + c->free_ends;
    c->grammars[0] = (grammar){0, 0, early ? c->width : 0};
    c->grammars[1] = (grammar){1, inner || (c->free_ends && early), c->width};
    c->grammars[2] = (grammar){2, all_inner, late ? c->width : 0};
    if (c->is_loop)
        c->grammars[1] = c->grammars[2] = (grammar){2, 0, 0};
}

schedule schedule_outline(const frame *frame, bool tracks_length) {
    const board *board = frame->board;
    schedule c = {.width = frame->cols,
                  .cells = frame->rows * frame->cols,
                  .free_ends = board_free_ends(board),
                  .is_loop = board_has(board, FEATURE_LOOP),
                  .is_balanced = board_is_full(board),
                  .terms = tracks_length ? term_of_steps(board, board->min_steps) + 1 : 1};
    c.terms = MAX(c.terms, 1);
    choose_grammars(frame, &c);
    return c;
}

static unused_rule unused_rule_of(const board *board, const schedule *c, bool tracks_length,
                                  site site) {
    if (site.required || (site.usable && c->is_balanced))
        return UNUSED_FORBIDDEN;
    if (!tracks_length || !is_counted(board, site.cell))
        return UNUSED_FREE;
    return c->terms > 1 ? UNUSED_COUNTED : UNUSED_FORBIDDEN;
}

/* Fills in what concerns the cell itself, and returns it. */
static site describe_cell(const frame *frame, const schedule *c, int index, turn *at) {
    int row = index / c->width, col = reorder(frame, index) % c->width;
    bool is_last = (index + 1) % c->width == 0;
    int next = is_last ? col : reorder(frame, index + 1) % c->width;
    site site = frame_site(frame, row, col);
    at->own = (uint8_t)col;
    at->next = (uint8_t)next;
    at->side = (uint8_t)(is_last ? STEP_CLOSED : frame_site(frame, row, MIN(col, next)).right);
    at->down = (uint8_t)site.down;
    at->end = site.is_end ? FIXED_END : site.usable && c->free_ends ? FREE_END : NO_END;
    at->may_be_full = site.usable && index % c->width > 0;
    return site;
}

bool schedule_add_turns(job *job, const frame *frame, bool tracks_length, schedule *c) {
    assert(c->width <= MAX_WIDTH);
    c->turns = NEW_ARRAY(job, turn, c->cells + 1);
    turn at = {.closed = ((uint32_t)1 << c->width) - 1, .black = 0x55555555};
    for (int index = 0; c->turns && index < c->cells; index++) {
        site site = describe_cell(frame, c, index, &at);
        uint32_t own = (uint32_t)1 << at.own;
        at.unused = (uint8_t)unused_rule_of(frame->board, c, tracks_length, site);
        at.closed = site.usable ? at.closed & ~own : at.closed | own;
        at.required &= ~own;
        c->turns[index] = at;
        at = after_end(at);
        at.demand -= site.usable ? 2 * sign_of(&at) : 0;
        at.closed = site.down == STEP_CLOSED ? at.closed | own : at.closed & ~own;
        at.required |= site.down == STEP_REQUIRED ? own : 0;
        at.black ^= own;
        if (!job_running_at(job, (uint64_t)index))
            return false;
    }
    if (!c->turns)
        return false;
    at.may_be_full = false;
    c->turns[c->cells] = at;
    for (int index = 0; index <= c->cells; index++)
        c->turns[index].demand -= at.demand; /* none is left at the end */
    return true;
}
