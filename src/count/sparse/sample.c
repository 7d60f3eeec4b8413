/* Draws a rank below the count, and walks the sweep backwards to the path of that rank. Only every
 * so many tables are kept, and those between are made again, once for a whole batch of samples. */
#include <string.h>

#include "count/sparse/frontier.h"
#include "count/sparse/sparse.h"

enum { BATCH_BYTES = 32 << 20 };

typedef struct sample {
    uint64_t *key;
    limb *rank; /* among the paths that lead to the state */
    tracing path;
    limb next_waiting; /* 1 + the next sample in the same state, or 0 */
} sample;

typedef struct sampler {
    frontier frontier;
    state_table *tables; /* by cell, before it; one more for the end */
    int spacing;
    state_table wanted; /* the samples' states, each with the first that waits in it */
    sample *samples;
    size_t batch, limbs;
} sampler;

static int spacing_of(const sparse_plan *plan) {
    int spacing = 1;
    while (spacing * spacing < plan->frame.rows * plan->frame.cols)
        spacing++;
    return spacing;
}

int sampling_tables(const sparse_plan *plan) {
    return 2 * spacing_of(plan);
}

static bool sweep_forward(sampler *s, double budget) {
    frontier *f = &s->frontier;
    if (!frontier_start(f, 1, &s->tables[0]))
        return false;
    for (int index = 0; index < f->cells; index++) {
        f->job->done = 0.5 * index / f->cells;
        if (f->handled > budget ||
            !frontier_advance(f, index, &s->tables[index], &s->tables[index + 1]))
            return false;
        if (index % s->spacing)
            table_release(f->job, &s->tables[index]);
    }
    return true;
}

/* Offers a predecessor to the samples that wait in a state. Those whose rank lies within its ways
 * take it and leave the list. */
static void offer(void *user, const sweep_cell *cell, size_t entry, successor via) {
    sampler *s = user;
    limb *waiting = table_find(&s->wanted, via.key);
    const state_table *table = &s->tables[cell->index];
    const frame *frame = &s->frontier.frame;
    mp_size_t limbs = (mp_size_t)s->limbs, own = (mp_size_t)table->limbs;
    const limb *ways = table_ways(table, entry);
    while (waiting && *waiting) {
        sample *sample = &s->samples[*waiting - 1];
        if (!mpn_sub(sample->rank, sample->rank, limbs, ways, own)) {
            waiting = &sample->next_waiting;
            continue;
        }
        mpn_add(sample->rank, sample->rank, limbs, ways, own);
        memcpy(sample->key, table_key(table, entry), table->key_words * sizeof *sample->key);
        trace_move(frame, cell->index, via.move, &sample->path);
        *waiting = sample->next_waiting;
    }
}

static void step_back(sampler *s, int index) {
    frontier *f = &s->frontier;
    if (!job_running(f->job) || !table_init(f->job, &s->wanted, f->key_words, 1, s->batch))
        return;
    for (size_t i = 0; i < s->batch; i++) {
        limb *waiting = table_insert(f->job, &s->wanted, s->samples[i].key);
        s->samples[i].next_waiting = *waiting;
        *waiting = i + 1;
    }
    frontier_expand(f, index, &s->tables[index], offer, s);
    table_release(f->job, &s->wanted);
}

static bool sweep_back(sampler *s) {
    frontier *f = &s->frontier;
    for (int index = f->cells - 1; index >= 0 && !job_failed(f->job); index--) {
        f->job->done = 1 - 0.5 * index / f->cells;
        if (!s->tables[index].entries)
            for (int known = index - index % s->spacing; known < index; known++)
                frontier_advance(f, known, &s->tables[known], &s->tables[known + 1]);
        step_back(s, index);
        if (index % s->spacing)
            table_release(f->job, &s->tables[index]);
    }
    return !job_failed(f->job);
}

static bool draw_batch(sampler *s, route *route, route_fn *receive, void *user) {
    frontier *f = &s->frontier;
    const board *board = f->frame.board;
    const state_table *last = &s->tables[f->cells];
    struct job scope = job_nested(f->job);
    s->samples = NEW_ARRAY(&scope, sample, s->batch);
    uint64_t *keys = NEW_ARRAY(&scope, uint64_t, s->batch * f->key_words);
    limb *ranks = NEW_ARRAY(&scope, limb, s->batch * s->limbs);
    uint8_t *sides = NEW_ARRAY(&scope, uint8_t, s->batch * (size_t)board->size);
    bool wanted = !job_failed(&scope);
    for (size_t i = 0; wanted && i < s->batch; i++) {
        s->samples[i] = (sample){
            keys + i * f->key_words, ranks + i * s->limbs, {sides + i * (size_t)board->size, 0}, 0};
        memcpy(s->samples[i].key, table_key(last, 0), f->key_words * sizeof *keys);
        draw_below(&scope.context->random, s->samples[i].rank, table_ways(last, 0), s->limbs);
    }
    wanted = wanted && sweep_back(s);
    for (size_t i = 0; wanted && i < s->batch; i++) {
        route_from_cell(route, board, s->samples[i].path.first, s->samples[i].path.sides);
        wanted = receive(user, route);
    }
    job_end(&scope);
    return wanted;
}

static bool draw_all(sampler *s, uint64_t count, route_fn *receive, void *user) {
    frontier *f = &s->frontier;
    const board *board = f->frame.board;
    route route;
    if (s->tables[f->cells].count == 0)
        return job_fail_plainly(f->job, GW_NONE);
    if (!route_init(f->job, board, &route))
        return false;
    s->limbs = s->tables[f->cells].limbs;
    size_t each =
        sizeof(sample) + (size_t)board->size + (2 * f->key_words + s->limbs + 2) * sizeof(limb);
    for (; count > 0; count -= s->batch) {
        s->batch = (size_t)MIN(count, BATCH_BYTES / each + 1);
        if (!draw_batch(s, &route, receive, user))
            break;
    }
    return true;
}

bool sample_sparse(job *job, const sparse_plan *plan, double budget, uint64_t count,
                   route_fn *receive, void *user) {
    struct job scope = job_nested(job);
    scope.activity = N_("sampling");
    sampler s = {.spacing = spacing_of(plan)};
    s.tables = NEW_ARRAY(&scope, state_table, plan->frame.rows * plan->frame.cols + 1);
    bool finished = frontier_init(&scope, &s.frontier, plan->frame, false) &&
                    sweep_forward(&s, budget) && draw_all(&s, count, receive, user);
    return job_end(&scope) == GW_OK && finished;
}
