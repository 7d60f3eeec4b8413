#include "count/bound.h"
#include "count/dense/words.h"
#include "count/sparse/save.h"
#include "count/sparse/sparse.h"

/* Judged by the most steps that can cross between two rows. Walls behind the frontier rule out
 * many of the ways to pair them, so each closed step counts against one open one in three. */
static double estimate_states(const frame *frame) {
    const board *board = frame->board;
    int widest = 1;
    for (int row = 0; row < frame->rows; row++) {
        int open = 0, closed = 0;
        for (int col = 0; col < frame->cols; col++) {
            step_rule rule = frame_site(frame, row, col).down;
            open += rule == STEP_FREE;
            closed += rule != STEP_FREE;
        }
        widest = MAX(widest, open + 1 - MIN(closed, open) / 3);
    }
    double states = count_states((grammar){1, 0, widest}, widest), detours = frame->cols;
    if (!board_is_pinned(board)) /* a piece behind the frontier takes a few steps */
        return count_states((grammar){1, 0, MIN(widest, board->max_steps / 4 + 1)}, widest) *
               (1 + board_free_ends(board) * widest / 2.0);
    int slack = board->max_steps - board->distance[board->start];
    for (int extra = 2; extra <= slack && detours < states; extra += 2)
        detours *= 1 + 4.0 * widest / extra;
    return MIN(states, detours);
}

/* Once the numbered cells are well behind the frontier, no steps are counted. So the sweep begins
 * at the side that is nearest to them. */
static frame nearest_to_numbers(sparse_plan plan) {
    const board *board = plan.frame.board;
    const chain *chain = &board->chains[BY_NUMBER];
    frame best = plan.frame;
    int64_t least = INT64_MAX;
    for (int orientation = 0; orientation < COLS_REVERSED; orientation++) {
        frame turned = frame_turned(frame_of(board), orientation);
        int64_t depth = 0;
        for (const segment *s = chain->segments; s < chain->segments + chain->count; s++)
            depth += s->from ? frame_index(&turned, s->from) : 0;
        if (depth < least && estimate_states(&turned) <= 2 * plan.states &&
            (turned.cols == plan.frame.cols || !board_has(board, FEATURE_COUNTS))) {
            least = depth;
            best = turned;
        }
    }
    return best;
}

sparse_plan plan_sparse(const board *board, bool by_length) {
    frame upright = frame_of(board), transposed = frame_turned(upright, TRANSPOSED);
    sparse_plan plan = {upright, estimate_states(&upright), 0};
    double other = estimate_states(&transposed);
    /* Counts along the sweep need one counter, and those across it one each. */
    if (!board->clues[GW_ROW] != !board->clues[GW_COLUMN] &&
                MAX(other, plan.states) < 1e6 * MIN(other, plan.states)
            ? !board->clues[GW_ROW]
            : other < plan.states)
        plan = (sparse_plan){transposed, other, 0};
    if (board_has(board, FEATURE_NUMBERS) && !board_has(board, FEATURE_MONOTONE))
        plan.frame = nearest_to_numbers(plan);
    if (by_length)
        plan.states *= 1 + (board->max_steps - board->min_steps) / 8.0;
    plan.bytes = plan.states * (24 + plan.frame.cols / 4.0 + (double)board_bits(board) / 8);
    return plan;
}

/* `table` holds the states before the cell `index`. */
static void advance_to_end(frontier *f, double budget, checkpoint *c, int *index,
                           state_table *table) {
    state_table next;
    while (*index < f->cells && f->handled <= budget) {
        if (checkpoint_is_due(f->job, c))
            save_table(f, c, *index, table);
        if (!frontier_advance(f, *index, table, &next)) {
            if (c && was_interrupted_by_limit(f->job))
                save_table(f, c, *index, table);
            return;
        }
        table_release(f->job, table);
        *table = next;
        f->job->done = (double)(*index)++ / f->cells;
    }
}

struct sparse_count {
    frontier frontier;
    state_table table;
    int index;
};

static sparse_count *begin_count(job *job, const sparse_plan *plan, checkpoint *checkpoint,
                                 bool by_length) {
    sparse_count *c = NEW_ARRAY(job, sparse_count, 1);
    if (!c)
        return NULL;
    bool is_ready =
        checkpoint && checkpoint->resumes
            ? load_table(job, &c->frontier, plan->frame.board, checkpoint, &c->index, &c->table)
            : frontier_init(job, &c->frontier, plan->frame, by_length) &&
                  frontier_start(&c->frontier, 1, &c->table);
    return is_ready ? c : NULL;
}

bool count_sparse(job *job, const sparse_plan *plan, double budget, checkpoint *checkpoint,
                  histogram *counts, sparse_count **progress) {
    job->activity = N_("counting");
    sparse_count *c = *progress =
        *progress ? *progress : begin_count(job, plan, checkpoint, counts->request.by_length);
    if (!c)
        return false;
    const state_table *table = &c->table;
    advance_to_end(&c->frontier, c->frontier.handled + budget, checkpoint, &c->index, &c->table);
    if (c->index < c->frontier.cells ||
        !afford_numbers(job, (double)table->count, (double)table->limbs * LIMB_BITS))
        return false;
    histogram_reset(counts);
    for (size_t i = 0; i < table->count; i++)
        mpz_import(histogram_entry(counts, field_get(table_key(table, i), c->frontier.steps)),
                   table->limbs, -1, sizeof(limb), 0, 0, table_ways(table, i));
    return true;
}
