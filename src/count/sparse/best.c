/* The longest or shortest path: each state keeps its best length, and where that came from. */
#include "count/sparse/frontier.h"
#include "count/sparse/sparse.h"

/* How a state was best reached: the one before it, and what the cell did. */
enum { WENT_DOWN = 1, WENT_RIGHT = 2, STARTED = 4, DEED_BITS = 3 };

/* A state's number is its gain above its origin, so the greater one is the better. */
enum { ORIGIN_BITS = 36 };
static const limb NO_GAIN = (limb)1 << 62;

static bool advance(frontier *f, int index, aim aim, const state_table *from, state_table *to) {
    sweep_cell cell = frontier_cell(f, index);
    if (!job_running(f->job) ||
        !table_init(f->job, to, f->key_words, 1, from->count + from->count / 4))
        return false;
    for (size_t i = 0; i < from->count && job_running_at(f->job, i); i++) {
        successor next[MOST_SUCCESSORS];
        limb gain = *table_ways(from, i) >> ORIGIN_BITS;
        for (int k = frontier_successors(f, &cell, table_key(from, i), next); k-- > 0;) {
            limb *best = table_insert(f->job, to, next[k].key);
            limb offer = (gain + (limb)(aim * (next[k].down + next[k].right))) << ORIGIN_BITS |
                         (limb)i << DEED_BITS |
                         (limb)(next[k].down * WENT_DOWN + next[k].right * WENT_RIGHT +
                                next[k].starts * STARTED);
            if (!best)
                return false;
            *best = MAX(*best, offer);
        }
    }
    f->handled += (double)from->count + 8;
    job_count(f->job, COUNTER_SPARSE_STATES, from->count);
    return !job_failed(f->job);
}

static void trace_back(frontier *f, limb *const *origins, route *found) {
    const frame *frame = &f->frame;
    uint8_t *sides = NEW_ARRAY(f->job, uint8_t, frame->board->size);
    int first = 0;
    size_t state = 0;
    for (int index = f->cells - 1; sides && index >= 0; index--) {
        limb origin = origins[index][state] & (((limb)1 << ORIGIN_BITS) - 1);
        int cell = frame_site_at(frame, index).cell;
        if (origin & WENT_DOWN)
            toggle_side(frame->board, sides, cell, frame->down);
        if (origin & WENT_RIGHT)
            toggle_side(frame->board, sides, cell, frame->right);
        first = origin & STARTED ? cell : first;
        state = (size_t)(origin >> DEED_BITS);
    }
    if (sides)
        route_from_cell(found, frame->board, first, sides);
}

bool best_sparse(job *job, const sparse_plan *plan, double budget, aim aim, route *found) {
    struct job scope = job_nested(job);
    frontier f;
    state_table table = {0}, next;
    limb **origins = NEW_ARRAY(&scope, limb *, plan->frame.rows * plan->frame.cols);
    int index = 0;
    if (frontier_init(&scope, &f, plan->frame, false) && frontier_start(&f, &table))
        *table_ways(&table, 0) = NO_GAIN;
    for (; !job_failed(&scope) && index < f.cells && f.handled <= budget &&
           advance(&f, index, aim, &table, &next);
         index++) {
        table_release(&scope, &table);
        table = next;
        origins[index] = NEW_ARRAY(&scope, limb, table.count);
        for (size_t i = 0; origins[index] && i < table.count; i++)
            origins[index][i] = *table_ways(&table, i);
    }
    bool finished = index == f.cells && !job_failed(&scope);
    if (finished && table.count == 0)
        job_fail_plainly(&scope, GW_NONE);
    else if (finished)
        trace_back(&f, origins, found);
    return job_end(&scope) == GW_OK && finished;
}
