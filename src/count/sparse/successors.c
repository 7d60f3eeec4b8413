/* What one cell can make of a state. */
#include "count/plugs.h"
#include "count/sparse/frontier.h"

/* The plugs and the ends still to come must be joined in pairs, which costs at least the gaps
 * between neighbours, and the way down to the last end from the frontier or the other end. */
static int steps_still_needed(const frontier *f, const sweep_cell *cell, const uint64_t *key) {
    int cols = f->frame.cols, pending[2] = {-1, -1};
    for (int i = 0; i < 2; i++)
        if (f->end_index[i] > cell->index)
            pending[i] = f->end_index[i] % cols;
    int first_row = MIN(f->end_index[0], f->end_index[1]) / cols;
    int last_row = MAX(f->end_index[0], f->end_index[1]) / cols;
    int needed = MAX(last_row - MAX(first_row, cell->row + 1), 0); /* 0 in a loop */
    bool between = false;
    for (int col = 0; col < cols; col++) {
        between ^= (plug_at(key, col + (col > cell->col)) != NO_PLUG) ^ (col == pending[0]) ^
                   (col == pending[1]) ^ (col == cell->col + 1 && plug_at(key, col) != NO_PLUG);
        needed += between;
    }
    return needed;
}

static bool count_in_line(uint64_t *key, field field, int clue, bool visited, int room) {
    if (clue == GW_NO_CLUE)
        return true;
    int cells = field_get(key, field) + visited;
    field_set(key, field, cells);
    return cells <= clue && cells + room >= clue;
}

static bool count_steps(const frontier *f, const sweep_cell *cell, uint64_t *key, int taken) {
    const board *board = f->frame.board;
    int steps = field_get(key, f->steps) + taken;
    int needed = f->is_short ? steps_still_needed(f, cell, key) : 0;
    field_set(key, f->steps, cell->index + 1 == f->cells && !f->by_length ? 0 : steps);
    return steps + needed <= board->max_steps &&
           steps + f->outlooks[cell->index].in_all >= board->min_steps;
}

/* After the last cell, states differ only in their lengths. */
static bool finish_sweep(const frontier *f, uint64_t *key) {
    for (int col = 0; col < f->frame.cols; col++)
        field_set(key, f->behind[col], 0);
    field_set(key, f->diagonal, 0);
    return field_get(key, f->placed) == f->to_place;
}

/* Whether a cell to the left or above is visited, and has no step to this one. */
static bool would_touch(const frontier *f, int col, const uint64_t *key) {
    return (col > 0 && field_get(key, f->behind[col - 1]) > (plug_at(key, col) != NO_PLUG)) ||
           field_get(key, f->behind[col]) > (plug_at(key, col + 1) != NO_PLUG);
}

/* Notes whether the cell is visited. False if that makes corners touch that must not. */
static bool keep_apart(const frontier *f, const sweep_cell *cell, uint64_t *key, bool visited) {
    int col = cell->col;
    bool left = col > 0 && field_get(key, f->behind[col - 1]),
         above = field_get(key, f->behind[col]);
    bool diagonal = col > 0 && field_get(key, f->diagonal);
    field_set(key, f->behind[col], visited);
    field_set(key, f->diagonal, above && col + 1 < f->frame.cols);
    bool is_chessboard = left == above && visited == diagonal && visited != left;
    return !f->diagonal.mask || !is_chessboard;
}

static bool keep_counts(const frontier *f, const sweep_cell *cell, uint64_t *key, bool visited,
                        plug down, plug right) {
    outlook after = f->outlooks[cell->index];
    /* A monotone path never returns to a line. */
    if (board_has(f->frame.board, FEATURE_MONOTONE) && visited)
        after = (outlook){right ? after.in_row : 0, down ? after.in_column : 0, after.in_all};
    return count_in_line(key, f->in_row, cell->row_clue, visited, after.in_row) &&
           count_in_line(key, f->in_column[cell->col], cell->column_clue, visited, after.in_column);
}

static bool finish_row(const frontier *f, const sweep_cell *cell, uint64_t *key) {
    field_set(key, f->in_row, 0);
    shift_plugs(key, f->plug_words);
    return cell->index + 1 < f->cells || finish_sweep(f, key);
}

/* If the start is free. */
static bool has_started(const frontier *f, const uint64_t *key) {
    return field_get(key, f->started.mask ? f->started : f->placed);
}

/* Puts in the plugs that leave the cell, and completes the successor or rejects it. */
static inline bool leave_cell(const frontier *f, const sweep_cell *cell, uint64_t *key,
                              bool visited, plug down, plug right) {
    set_plug(key, cell->col, down);
    set_plug(key, cell->col + 1, right);
    return (!f->in_row.mask || keep_counts(f, cell, key, visited, down, right)) &&
           (!f->steps.mask || count_steps(f, cell, key, !!down + !!right)) &&
           (!f->tags[BY_NUMBER].places || !visited ||
            review_tags(&f->tags[BY_NUMBER], (gw_cell){cell->row, cell->col}, has_started(f, key),
                        key)) &&
           (cell->next_col > 0 || finish_row(f, cell, key));
}

/* Ties the two pieces that meet in the cell. False if that closes a loop that is not wanted, or
 * finishes the path with leftovers. */
static bool join_in_cell(const frontier *f, const sweep_cell *cell, uint64_t *key) {
    int far[2], col = cell->col;
    for (int i = 0; i < 2; i++)
        far[i] = plug_at(key, col + i) ? partner_of(key, col + i) : -1;
    bool closes = far[0] == col + 1;
    if (closes && !board_has(f->frame.board, FEATURE_LOOP))
        return false;
    if (closes)
        field_set(key, f->placed, 1);
    tie(key, far[0], far[1]);
    set_plug(key, col, NO_PLUG);
    set_plug(key, col + 1, NO_PLUG);
    return (!closes && (far[0] >= 0 || far[1] >= 0)) || !has_plugs(f, key);
}

static bool count_weight(const frontier *f, const sweep_cell *cell, unsigned shape, uint64_t *key) {
    const board *board = f->frame.board;
    int64_t weight =
        (int64_t)key[f->weight_word] + shape_weight(&board->weights, cell->site.cell, shape);
    bool is_last = cell->index + 1 == f->cells;
    key[f->weight_word] = is_last ? 0 : (uint64_t)weight;
    if (is_last)
        return weight >= board->min_total && weight <= board->max_total;
    return (!f->towards[0] ||
            frontier_best_in_reach(f, f->towards[0], cell, key, weight, 0) >= board->min_total) &&
           (!f->towards[1] ||
            frontier_best_in_reach(f, f->towards[1], cell, key, weight, 0) <= board->max_total);
}

/* The rules that look at the cell's shape. */
static bool keep_shape(const frontier *f, const sweep_cell *cell, unsigned move, uint64_t *key) {
    unsigned shape = shape_in_frame(&f->frame, move);
    return (!f->counters.ticks || count_shape(&f->counters, cell->index, shape, key)) &&
           (!f->weight_word || count_weight(f, cell, shape, key));
}

/* The successors of one state, as they are found. */
typedef struct expansion {
    const frontier *frontier;
    const sweep_cell *cell;
    const uint64_t *parent;
    successor *out;
    int count;
    unsigned arrivals; /* FROM_LEFT and FROM_ABOVE */
} expansion;

typedef enum role { SKIPPED, PASSED, FREE_START, FREE_GOAL } role;

static bool keep_chains(const frontier *f, const sweep_cell *cell, role role, uint64_t *key,
                        bool down, bool right) {
    const board *board = f->frame.board;
    passage way = {cell->site.cell, cell->col, NO_END, down, right};
    if (role == FREE_START || way.cell == board->start)
        way.end = START_HERE;
    else if (role == FREE_GOAL || way.cell == board->goal)
        way.end = GOAL_HERE;
    for (int kind = 0; kind < CHAINS; kind++)
        if (f->tags[kind].chain && !pass_tags(&f->tags[kind], way, key))
            return false;
    return true;
}

/* Adds the successor in which the cell sends on these plugs, if the rules allow it. */
static ALWAYS_INLINE void try_successor(expansion *e, role role, plug down, plug right) {
    const frontier *f = e->frontier;
    uint64_t *key = f->scratch + (size_t)e->count * f->key_words;
    if (!allows(e->cell->site.down, down) || !allows(e->cell->site.right, right))
        return;
    key[0] = e->parent[0];
    for (size_t i = 1; i < f->key_words; i++)
        key[i] = e->parent[i];
    if (role >= FREE_START)
        field_set(key, f->placed, field_get(key, f->placed) + 1);
    if (role == FREE_START)
        field_set(key, f->started, 1);
    if (role != SKIPPED && board_has(f->frame.board, FEATURE_STOPS) &&
        !keep_chains(f, e->cell, role, key, down, right))
        return;
    unsigned move = e->arrivals | (down ? GOES_DOWN : 0) | (right ? GOES_RIGHT : 0) |
                    (role == FREE_START ? STARTS_HERE : 0);
    bool joins = role != SKIPPED && !down && !right;
    if ((!f->behind->mask || keep_apart(f, e->cell, key, role != SKIPPED)) &&
        (!joins || join_in_cell(f, e->cell, key)) &&
        leave_cell(f, e->cell, key, role != SKIPPED, down, right) &&
        (!board_has(f->frame.board, FEATURE_QUOTAS | FEATURE_TOTAL) ||
         keep_shape(f, e->cell, move, key)))
        e->out[e->count++] = (successor){key, move};
}

/* Which end it is matters only to stops. Without them, every free end passes for a goal. */
static void try_ends(expansion *e, plug down, plug right) {
    const frontier *f = e->frontier;
    const board *board = f->frame.board;
    bool directed = board_has(board, FEATURE_STOPS), leaves = down || right;
    bool started = !directed || board->start || field_get(e->parent, f->started);
    bool ended = directed && (board->goal ||
                              field_get(e->parent, f->placed) > field_get(e->parent, f->started));
    bool monotone = directed && board_has(board, FEATURE_MONOTONE);
    if (!started && (leaves || !monotone))
        try_successor(e, FREE_START, down, right);
    if (!ended && !(leaves && monotone))
        try_successor(e, FREE_GOAL, down, right);
}

int frontier_successors(frontier *f, const sweep_cell *cell, const uint64_t *key,
                        successor out[MOST_SUCCESSORS]) {
    const board *board = f->frame.board;
    plug left = plug_at(key, cell->col), above = plug_at(key, cell->col + 1);
    expansion e = {f, cell, key, out, 0, (left ? FROM_LEFT : 0U) | (above ? FROM_ABOVE : 0U)};
    int arriving = !!left + !!above + cell->site.is_end;
    bool all_placed = field_get(key, f->placed) == f->to_place;
    bool may_end = !all_placed && !cell->site.is_end && !board_has(board, FEATURE_LOOP);
    bool monotone = board_has(board, FEATURE_MONOTONE);
    if (arriving == 0 && !cell->site.required)
        try_successor(&e, SKIPPED, NO_PLUG, NO_PLUG);
    if (f->behind->mask && would_touch(f, cell->col, key))
        return e.count;
    if (arriving == 0) {
        bool finished =
            all_placed && cell->index > MAX(f->end_index[0], f->end_index[1]) && !has_plugs(f, key);
        if (!finished && !monotone)
            try_successor(&e, PASSED, OPENING, CLOSING);
        if (may_end) {
            try_ends(&e, LOOSE, NO_PLUG);
            try_ends(&e, NO_PLUG, LOOSE);
        }
    } else if (arriving == 1) {
        plug moving = cell->site.is_end ? LOOSE : (plug)(left | above);
        try_successor(&e, PASSED, moving, NO_PLUG);
        try_successor(&e, PASSED, NO_PLUG, moving);
        if (may_end)
            try_ends(&e, NO_PLUG, NO_PLUG);
    } else if (arriving == 2 && !(monotone && left && above)) {
        try_successor(&e, PASSED, NO_PLUG, NO_PLUG);
    }
    return e.count;
}
