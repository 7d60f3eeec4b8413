#include "search/learning/encode.h"

#include "search/learning/activity.h"
#include "search/learning/bends.h"
#include "search/learning/faces.h"
#include "search/learning/free_ends.h"
#include "search/learning/labels.h"
#include "search/learning/quotas.h"
#include "search/learning/segments.h"
#include "search/learning/total.h"

static bool fix(solver *s, int literal) {
    return imply(s, literal, BY_DECISION, 0);
}

/* The variables of the outer ring have no neighbours to propagate to, and need none. */
static void fix_outside(solver *s) {
    const board *board = s->board;
    for (int row = -1; row <= board->rows && job_running(s->job); row++) {
        for (int col = -1; col <= board->cols; col++) {
            int cell = board_index(board, (gw_cell){row, col});
            bool inside = board_contains(board, (gw_cell){row, col});
            bool has_right = inside && col + 1 < board->cols;
            bool has_down = inside && row + 1 < board->rows;
            const bool exists[VARS_PER_CELL] = {inside, has_right, has_down,
                                                s->has_free_end ? inside : has_right && has_down};
            for (int kind = 0; kind < VARS_PER_CELL; kind++)
                if (!exists[kind])
                    fix(s, negated(literal_of(cell, kind)));
            if (s->bend_vars && !s->has_bends[cell]) {
                fix(s, negated(turn_literal(s, cell)));
                fix(s, negated(straight_literal(s, cell)));
            }
        }
    }
    s->propagated = s->trail_size;
}

static bool fix_cell(solver *s, int cell) {
    unsigned open = s->board->open[cell], required = s->board->required[cell];
    int visited = literal_of(cell, VAR_CELL);
    bool consistent = (open || fix(s, negated(visited))) && (!required || fix(s, visited));
    for (int direction = RIGHT; direction <= DOWN; direction++) {
        int side = side_literal(s, cell, direction);
        consistent &= (open >> direction & 1) || fix(s, negated(side));
        consistent &= !(required >> direction & 1) || fix(s, side);
    }
    return consistent;
}

/* Adds the variables of one kind in a rectangle to the quota being built; of one colour, or -1. */
static void gather(solver *s, stage area, int kind, int colour) {
    for (gw_cell at = {area.top, 0}; at.row <= area.bottom && job_running(s->job); at.row++) {
        for (at.col = area.left; at.col <= area.right; at.col++) {
            int cell = board_index(s->board, at);
            unsigned needed =
                kind == VAR_CELL ? ALL_SIDES : 1U << (kind == VAR_RIGHT ? RIGHT : DOWN);
            if ((s->board->open[cell] & needed) && colour != !board_colour(s->board, at))
                ints_push(s->job, &s->quota_members, literal_of(cell, kind));
        }
    }
}

static stage line_area(const board *board, int axis, int line) {
    if (axis == GW_ROW)
        return (stage){.top = line, .bottom = line, .right = board->cols - 1};
    return (stage){.left = line, .right = line, .bottom = board->rows - 1};
}

static int crossings_bound(const board *board, int axis, int line) {
    if (line < 0 || line + 1 >= board_lines(board, axis))
        return 0;
    if (board_has(board, FEATURE_MONOTONE))
        return !board_is_pinned(board) || cut_separates_ends(board, axis, line);
    return most_crossings(board, axis, line);
}

static int least_crossings(const board *board, int axis, int line) {
    return cut_separates_ends(board, axis, line);
}

/* A line's cells have two steps each, which run along the line or cross the cuts beside it. */
static bool add_line(solver *s, int axis, int line) {
    const board *board = s->board;
    stage area = line_area(board, axis, line);
    int clue = board_clue(board, axis, line);
    int along = axis == GW_ROW ? VAR_RIGHT : VAR_DOWN, across = VAR_RIGHT + VAR_DOWN - along;
    gather(s, area, across, -1);
    if (!quota_add(s, least_crossings(board, axis, line), crossings_bound(board, axis, line)))
        return false;
    if (clue == GW_NO_CLUE)
        return true;
    gather(s, area, VAR_CELL, -1);
    if (!quota_add(s, clue, clue))
        return false;
    int step_ends = 2 * clue - (board->start && line_of(board->start_at, axis) == line) -
                    (board->goal && line_of(board->goal_at, axis) == line);
    int most = crossings_bound(board, axis, line - 1) + crossings_bound(board, axis, line);
    int least = least_crossings(board, axis, line - 1) + least_crossings(board, axis, line);
    gather(s, area, along, -1);
    return quota_add(s, (step_ends - board_free_ends(board) - most) / 2, (step_ends - least) / 2);
}

/* Colours alternate along the path, so a stretch of it has a known number of each. */
static bool add_colours(solver *s, stage area, int most_cells) {
    for (int colour = 0; colour < 2; colour++) {
        bool leads = (area.first & 1) == colour, known = s->board->start;
        gather(s, area, VAR_CELL, colour);
        if (!quota_add(s, (area.cells + (known && leads)) / 2,
                       (most_cells + (!known || leads)) / 2))
            return false;
    }
    return true;
}

static bool add_length(solver *s) {
    const board *board = s->board;
    int least = cells_of_steps(board, board->min_steps),
        most = cells_of_steps(board, board->max_steps);
    stage whole = {0, 0, board->rows - 1, board->cols - 1, 0, least};
    if (!add_colours(s, whole, most))
        return false;
    if (board->start || s->is_loop)
        return true;
    gather(s, whole, VAR_CELL, -1); /* either colour may have the odd cell */
    return quota_add(s, least, most);
}

static bool add_quotas(solver *s) {
    const board *board = s->board;
    for (int axis = GW_ROW; axis <= GW_COLUMN && board_has(board, FEATURE_COUNTS); axis++)
        for (int line = 0; line < board_lines(board, axis); line++)
            if (!add_line(s, axis, line))
                return false;
    for (int i = 0; i < board->stage_count; i++)
        if (!add_colours(s, board->stages[i], board->stages[i].cells))
            return false;
    /* Beside counts, its long explanations cost a path that keeps apart more than they save. */
    return board->stage_count > 0 ||
           (board_has(board, FEATURE_APART) && counts_fix_length(board)) ||
           !(board_has(board, FEATURE_STEPS) || s->is_loop) || add_length(s);
}

static bool add_stated_quotas(solver *s) {
    for (int index = 0; index < s->board->quota_count; index++) {
        const quota *q = &s->board->quotas[index];
        for (int i = 0; i < q->size; i++)
            ints_push(s->job, &s->quota_members, literal_of_member(s, q->members[i]));
        if (job_failed(s->job) || !quota_add(s, q->least, q->most))
            return false;
    }
    return true;
}

static void seed_order(solver *s) {
    for (int var = 0; var < s->vars && job_running_at(s->job, (uint64_t)var); var++) {
        if (s->value[2 * var])
            continue;
        s->phase[var] = 1;
        if (s->random.state)
            s->activity[var] = rng_below(&s->random, 1024) * 1e-6;
        activity_insert(s, var);
    }
}

bool encode_board(solver *s) {
    const board *board = s->board;
    faces_init(s);
    fix_outside(s);
    for (int cell = 0; cell < board->size && job_running_at(s->job, (uint64_t)cell); cell++)
        if (!fix_cell(s, cell))
            return false;
    if (job_failed(s->job) || !add_quotas(s) || (s->has_free_end && !free_ends_encode(s)) ||
        (s->label_count && !(segments_encode(s) && labels_begin(s))) || !add_stated_quotas(s) ||
        (board_has(board, FEATURE_TOTAL) && !total_encode(s)) || !quotas_index(s))
        return false;
    seed_order(s);
    return true;
}
