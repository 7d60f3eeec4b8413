#include "count/sparse/frontier.h"

#include <assert.h>
#include <string.h>

#include "count/plugs.h"

/* Usable cells after one. */
typedef struct outlook {
    int in_row, in_column, in_all;
} outlook;

static field add_field(unsigned *next_bit, int largest) {
    unsigned bits = 32 - (unsigned)__builtin_clz((unsigned)largest | 1);
    if (*next_bit % 64 + bits > 64)
        *next_bit += 64 - *next_bit % 64;
    field field = {*next_bit / 64, *next_bit % 64, ((uint64_t)1 << bits) - 1};
    *next_bit += bits;
    return field;
}

static void field_set(uint64_t *key, field field, int value) {
    assert(value >= 0);
    key[field.word] ^= (((uint64_t)value ^ key[field.word] >> field.shift) & field.mask)
                       << field.shift;
}

static int clue_along(const frame *frame, int cell, int direction) {
    int axis = direction == RIGHT || direction == LEFT ? GW_ROW : GW_COLUMN;
    return board_clue(frame->board, axis, line_of(board_cell(frame->board, cell), axis));
}

sweep_cell frontier_cell(const frontier *f, int index) {
    site site = frame_site_at(&f->frame, index);
    return (sweep_cell){site,
                        index,
                        index / f->frame.cols,
                        index % f->frame.cols,
                        clue_along(&f->frame, site.cell, f->frame.right),
                        clue_along(&f->frame, site.cell, f->frame.down)};
}

static void fill_outlooks(frontier *f) {
    int cols = f->frame.cols;
    for (int index = f->cells - 2; index >= 0 && job_running_at(f->job, (uint64_t)index); index--) {
        outlook *here = &f->outlooks[index];
        bool next_usable = frame_site_at(&f->frame, index + 1).usable;
        here->in_all = here[1].in_all + next_usable;
        if ((index + 1) % cols)
            here->in_row = here[1].in_row + next_usable;
        if (index + cols < f->cells)
            here->in_column = here[cols].in_column + frame_site_at(&f->frame, index + cols).usable;
    }
}

bool frontier_init(job *job, frontier *f, frame frame, bool by_length) {
    const board *board = frame.board;
    *f = (frontier){.job = job,
                    .frame = frame,
                    .cells = frame.rows * frame.cols,
                    .plug_words = (size_t)frame.cols / PLUGS_PER_WORD + 1,
                    .by_length = by_length,
                    .to_place = board_free_ends(board) + board_has(board, FEATURE_LOOP),
                    .end_index = {board->start ? frame_index(&frame, board->start) : -1,
                                  board->goal ? frame_index(&frame, board->goal) : -1}};
    f->behind = NEW_ARRAY(job, field, frame.cols);
    f->in_column = NEW_ARRAY(job, field, frame.cols);
    f->outlooks = NEW_ARRAY(job, outlook, f->cells);
    if (job_failed(job))
        return false;
    unsigned next_bit = (unsigned)f->plug_words * 64;
    bool limited = board_has(board, FEATURE_STEPS) &&
                   !(board_has(board, FEATURE_MONOTONE) && board_is_pinned(board));
    f->is_short = limited && !board_free_ends(board) && board->max_steps < board->usable / 2;
    if (by_length || limited)
        f->steps = add_field(&next_bit, board->max_steps);
    if (board_has(board, FEATURE_COUNTS))
        f->in_row = add_field(&next_bit, frame.cols);
    for (int col = 0; col < frame.cols; col++)
        if (frontier_cell(f, col).column_clue != GW_NO_CLUE)
            f->in_column[col] = add_field(&next_bit, frontier_cell(f, col).column_clue);
    if (f->to_place)
        f->placed = add_field(&next_bit, f->to_place);
    for (int col = 0; col < frame.cols && board_has(board, FEATURE_APART); col++)
        f->behind[col] = add_field(&next_bit, 1);
    if (board_has(board, FEATURE_APART_CORNERS))
        f->diagonal = add_field(&next_bit, 1);
    f->key_words = (next_bit + 63) / 64;
    f->scratch = NEW_ARRAY(job, uint64_t, MOST_SUCCESSORS * f->key_words);
    fill_outlooks(f);
    return !job_failed(job);
}

static bool has_plugs(const frontier *f, const uint64_t *key) {
    for (size_t i = 0; i < f->plug_words; i++)
        if (key[i])
            return true;
    return false;
}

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

static bool allows(step_rule rule, bool taken) {
    return rule != (taken ? STEP_CLOSED : STEP_REQUIRED);
}

/* After the last cell, states differ only in their lengths. */
static bool finish_sweep(const frontier *f, uint64_t *key) {
    for (int col = 0; col < f->frame.cols; col++)
        field_set(key, f->behind[col], 0);
    field_set(key, f->diagonal, 0);
    return field_get(key, f->placed) == f->to_place;
}

/* Holds the cell against those to its left and above, while their plugs are still in the key. */
static bool keep_apart(const frontier *f, const sweep_cell *cell, uint64_t *key, bool visited) {
    int col = cell->col;
    bool left = col > 0 && field_get(key, f->behind[col - 1]),
         above = field_get(key, f->behind[col]);
    bool diagonal = col > 0 && field_get(key, f->diagonal);
    if (visited && ((left && !plug_at(key, col)) || (above && !plug_at(key, col + 1))))
        return false;
    field_set(key, f->behind[col], visited);
    field_set(key, f->diagonal, above && col + 1 < f->frame.cols);
    return !f->diagonal.mask || left != above || visited != diagonal || visited == left;
}

/* Completes a successor whose two plugs at the cell are cleared, or rejects it. */
static bool leave_cell(const frontier *f, const sweep_cell *cell, uint64_t *key, bool visited,
                       plug down, plug right) {
    if (!allows(cell->site.down, down) || !allows(cell->site.right, right))
        return false;
    set_plug(key, cell->col, down);
    set_plug(key, cell->col + 1, right);
    outlook after = f->outlooks[cell->index];
    /* A monotone path never returns to a line. */
    if (board_has(f->frame.board, FEATURE_MONOTONE) && visited)
        after = (outlook){right ? after.in_row : 0, down ? after.in_column : 0, after.in_all};
    if (!count_in_line(key, f->in_row, cell->row_clue, visited, after.in_row) ||
        !count_in_line(key, f->in_column[cell->col], cell->column_clue, visited, after.in_column) ||
        (f->steps.mask && !count_steps(f, cell, key, !!down + !!right)))
        return false;
    if (cell->index + 1 == f->cells && !finish_sweep(f, key))
        return false;
    if (cell->col + 1 == f->frame.cols) {
        field_set(key, f->in_row, 0);
        for (size_t i = f->plug_words; i-- > 0;)
            key[i] = key[i] << 2 | (i ? key[i - 1] >> 62 : 0);
    }
    return true;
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

/* The successors of one state, as they are found. */
typedef struct brood {
    const frontier *frontier;
    const sweep_cell *cell;
    const uint64_t *parent;
    successor *out;
    int count;
} brood;

typedef enum role { SKIPPED, PASSED, FREE_END } role;

/* Adds the successor in which the cell sends on these plugs, if the rules allow it. */
static inline void try_successor(brood *b, role role, plug down, plug right) {
    const frontier *f = b->frontier;
    uint64_t *key = f->scratch + (size_t)b->count * f->key_words;
    for (size_t i = 0; i < f->key_words; i++)
        key[i] = b->parent[i];
    if (role == FREE_END)
        field_set(key, f->placed, field_get(key, f->placed) + 1);
    bool joins = role != SKIPPED && !down && !right;
    if ((!f->behind->mask || keep_apart(f, b->cell, key, role != SKIPPED)) &&
        (!joins || join_in_cell(f, b->cell, key)) &&
        leave_cell(f, b->cell, key, role != SKIPPED, down, right))
        b->out[b->count++] = (successor){key, down, right};
}

int frontier_successors(frontier *f, const sweep_cell *cell, const uint64_t *key,
                        successor out[MOST_SUCCESSORS]) {
    const board *board = f->frame.board;
    brood b = {f, cell, key, out, 0};
    plug left = plug_at(key, cell->col), above = plug_at(key, cell->col + 1);
    int arriving = !!left + !!above + cell->site.is_end;
    bool all_placed = field_get(key, f->placed) == f->to_place;
    bool may_end = !all_placed && !cell->site.is_end && !board_has(board, FEATURE_LOOP);
    bool monotone = board_has(board, FEATURE_MONOTONE);
    if (arriving == 0) {
        bool finished =
            all_placed && cell->index > MAX(f->end_index[0], f->end_index[1]) && !has_plugs(f, key);
        if (!cell->site.required)
            try_successor(&b, SKIPPED, NO_PLUG, NO_PLUG);
        if (!finished && !monotone)
            try_successor(&b, PASSED, OPENING, CLOSING);
        if (may_end) {
            try_successor(&b, FREE_END, LOOSE, NO_PLUG);
            try_successor(&b, FREE_END, NO_PLUG, LOOSE);
        }
    } else if (arriving == 1) {
        plug moving = cell->site.is_end ? LOOSE : (plug)(left | above);
        try_successor(&b, PASSED, moving, NO_PLUG);
        try_successor(&b, PASSED, NO_PLUG, moving);
        if (may_end)
            try_successor(&b, FREE_END, NO_PLUG, NO_PLUG);
    } else if (arriving == 2 && !(monotone && left && above)) {
        try_successor(&b, PASSED, NO_PLUG, NO_PLUG);
    }
    return b.count;
}

bool frontier_start(frontier *f, state_table *first) {
    if (!table_init(f->job, first, f->key_words, 1, 1))
        return false;
    memset(f->scratch, 0, f->key_words * sizeof *f->scratch);
    *table_insert(f->job, first, f->scratch) = 1;
    return true;
}

/* A state has far fewer than 2^24 predecessors, so that much headroom rules out an overflow. */
static size_t limbs_after(const state_table *table) {
    enum { HEADROOM_BITS = 24 };
    limb top = 0;
    for (size_t i = 0; i < table->count; i++)
        top |= table_ways(table, i)[table->limbs - 1];
    return table->limbs + (top >> (LIMB_BITS - HEADROOM_BITS) != 0);
}

bool frontier_advance(frontier *f, int index, const state_table *from, state_table *to) {
    sweep_cell cell = frontier_cell(f, index);
    if (!job_running(f->job) ||
        !table_init(f->job, to, f->key_words, limbs_after(from), from->count + from->count / 4))
        return false;
    for (size_t i = 0; i < from->count && job_running_at(f->job, i); i++) {
        successor next[MOST_SUCCESSORS];
        for (int k = frontier_successors(f, &cell, table_key(from, i), next); k-- > 0;) {
            limb *sum = table_insert(f->job, to, next[k].key);
            if (!sum)
                return false;
            mpn_add(sum, sum, (mp_size_t)to->limbs, table_ways(from, i), (mp_size_t)from->limbs);
        }
    }
    f->handled += (double)from->count + 8;
    job_count(f->job, COUNTER_SPARSE_STATES, from->count);
    table_seal(f->job, to);
    return !job_failed(f->job);
}
