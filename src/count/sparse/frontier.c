#include "count/sparse/frontier.h"

#include <string.h>

#include "count/plugs.h"

enum { BATCH = 32 };

static int clue_along(const frame *frame, int cell, int direction) {
    int axis = direction == RIGHT || direction == LEFT ? GW_ROW : GW_COLUMN;
    return board_clue(frame->board, axis, line_of(board_cell(frame->board, cell), axis));
}

sweep_cell frontier_cell(const frontier *f, int index) {
    site site = frame_site_at(&f->frame, index);
    for (size_t i = 0; i < ARRAY_LENGTH(f->towards); i++)
        if (f->towards[i])
            relaxation_move_to(f->towards[i], (index + 1) / f->frame.cols,
                               (index + 1) % f->frame.cols);
    return (sweep_cell){site,
                        index,
                        index / f->frame.cols,
                        index % f->frame.cols,
                        clue_along(&f->frame, site.cell, f->frame.right),
                        clue_along(&f->frame, site.cell, f->frame.down),
                        (index + 1) / f->frame.cols,
                        (index + 1) % f->frame.cols};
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

/* NULL if the board is too large. */
static relaxation *relax_towards(const frontier *f, aim aim, int64_t limit) {
    const double effort = MIN(2e5 * f->cells, 2e8);
    relaxation *r = f->frame.cols <= WIDEST_GUIDED ? NEW_ARRAY(f->job, relaxation, 1) : NULL;
    return r && relaxation_init(f->job, f->frame, &f->frame.board->weights, aim, NULL, limit,
                                effort, r)
               ? r
               : NULL;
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
                   !(board_has(board, FEATURE_APART) && counts_fix_length(board)) &&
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
    if (board_free_ends(board) == 2 && board_has(board, FEATURE_STOPS))
        f->started = add_field(&next_bit, 1);
    for (int kind = 0; kind < CHAINS; kind++)
        tags_init(job, &frame, kind, &next_bit, &f->tags[kind]);
    if (board->quota_count)
        counters_init(job, &frame, &next_bit, &f->counters);
    f->key_words = (next_bit + 63) / 64;
    if (board_has(board, FEATURE_TOTAL)) {
        f->weight_word = f->key_words++;
        f->towards[0] = relax_towards(f, MAXIMISE, board->min_total);
        f->towards[1] = relax_towards(f, MINIMISE, board->max_total);
    }
    f->scratch = NEW_ARRAY(job, uint64_t, (MOST_SUCCESSORS + BATCH) * f->key_words);
    fill_outlooks(f);
    return !job_failed(job);
}

bool frontier_start(frontier *f, size_t limbs, state_table *first) {
    if (!table_init(f->job, first, f->key_words, limbs, 1))
        return false;
    memset(f->scratch, 0, f->key_words * sizeof *f->scratch);
    if (f->weight_word)
        f->scratch[f->weight_word] = (uint64_t)f->frame.board->weights.constant;
    if (!f->counters.is_hopeless)
        *table_insert(f->job, first, f->scratch) = 1;
    return true;
}

/* Successors wait in a batch, so that their misses of the cache overlap. */
typedef struct adding {
    job *job;
    const state_table *from;
    state_table *to;
    uint64_t *keys;
    size_t count, parents[BATCH], homes[BATCH];
} adding;

static void add_batch(adding *a) {
    state_table *to = a->to;
    for (size_t i = 0; i < a->count; i++)
        __builtin_prefetch(table_key(to, MAX(to->slots[a->homes[i]], 1) - 1));
    for (size_t i = 0; i < a->count && !job_failed(a->job); i++) {
        limb *sum = table_insert(a->job, to, a->keys + i * to->key_words);
        if (sum)
            mpn_add(sum, sum, (mp_size_t)to->limbs, table_ways(a->from, a->parents[i]),
                    (mp_size_t)a->from->limbs);
    }
    a->count = 0;
}

static void add_ways(void *user, const sweep_cell *cell, size_t parent, successor child) {
    (void)cell;
    adding *a = user;
    if (job_failed(a->job))
        return;
    for (size_t i = 0; i < a->to->key_words; i++)
        a->keys[a->count * a->to->key_words + i] = child.key[i];
    a->parents[a->count] = parent;
    a->homes[a->count] = home_slot(a->to, child.key);
    __builtin_prefetch(&a->to->slots[a->homes[a->count]]);
    if (++a->count == BATCH)
        add_batch(a);
}

bool frontier_advance(frontier *f, int index, const state_table *from, state_table *to) {
    adding a = {f->job, from, to, .keys = f->scratch + MOST_SUCCESSORS * f->key_words};
    if (table_init(f->job, to, f->key_words, limbs_after(from), from->count + from->count / 4) &&
        frontier_expand(f, index, from, add_ways, &a)) {
        add_batch(&a);
        table_seal(f->job, to);
    }
    return !job_failed(f->job);
}

void trace_move(const frame *frame, int index, unsigned move, tracing *t) {
    int cell = frame_site_at(frame, index).cell;
    t->sides[cell] = (uint8_t)shape_in_frame(frame, move);
    t->first = move & STARTS_HERE ? cell : t->first;
}

bool trace_origins(const frontier *f, origin *const *origins, route *found) {
    tracing t = {NEW_ARRAY(f->job, uint8_t, f->frame.board->size), 0};
    if (!t.sides)
        return false;
    size_t state = 0;
    for (int index = f->cells - 1; index >= 0; index--) {
        trace_move(&f->frame, index, origins[index][state], &t);
        state = origins[index][state] >> MOVE_BITS;
    }
    route_from_cell(found, f->frame.board, t.first, t.sides);
    return true;
}
