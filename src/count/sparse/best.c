/* The best path: each state keeps its best weight, and where that came from.
 *
 * With a relaxation, this is branch and bound. A state goes if it cannot reach the target. If too
 * many are left, only the most promising stay, as in a beam search, and the best promise among the
 * others is still a bound. */
#include "count/plugs.h"
#include "count/sparse/frontier.h"
#include "count/sparse/sparse.h"

enum {
    GAIN,
    PROMISE,
    ORIGIN,
    PAYMENT,
    FIELDS
}; /* a state's limbs. The first two are weights times the aim */

enum { LAST_ROWS = 5 };

typedef struct optimiser {
    frontier frontier;
    best_request request;
    state_table from, to;
    int64_t weights[SHAPES]; /* of the cell being swept */
    int32_t payments[SHAPES];
    int64_t best_dropped; /* the promise */
} optimiser;

static int64_t field_of(const state_table *table, size_t state, int field) {
    return (int64_t)table_ways(table, state)[field];
}

static int plugs_in(const frontier *f, const uint64_t *key) {
    int plugs = 0;
    for (size_t i = 0; i < f->plug_words; i++)
        plugs += __builtin_popcountll((key[i] | key[i] >> 1) & 0x5555555555555555U);
    return plugs;
}

/* In the next cell. A relaxation likes such states, and a beam that is full of them would die. */
static bool must_close_a_loop(const frontier *f, const sweep_cell *cell, successor child) {
    return (child.move & GOES_RIGHT) && plug_at(child.key, cell->col + 1) == OPENING &&
           plug_at(child.key, cell->col + 2) == CLOSING &&
           (!board_has(f->frame.board, FEATURE_LOOP) || plugs_in(f, child.key) > 2);
}

static void keep_better(void *user, const sweep_cell *cell, size_t parent, successor child) {
    optimiser *o = user;
    aim aim = o->request.aim;
    int64_t gain = field_of(&o->from, parent, GAIN) + aim * o->weights[child.move % SHAPES];
    int64_t payment = field_of(&o->from, parent, PAYMENT) + o->payments[child.move % SHAPES];
    int64_t promise = o->request.guide
                          ? aim * frontier_best_in_reach(&o->frontier, o->request.guide, cell,
                                                         child.key, aim * gain, payment)
                          : INT64_MAX;
    if (promise < aim * o->request.target || must_close_a_loop(&o->frontier, cell, child))
        return;
    size_t known = o->to.count;
    limb *fields = table_insert(o->frontier.job, &o->to, child.key);
    if (fields && (o->to.count > known || gain > (int64_t)fields[GAIN])) {
        fields[GAIN] = (limb)gain;
        fields[PAYMENT] = (limb)payment;
        fields[PROMISE] = (limb)promise;
        fields[ORIGIN] = origin_of(parent, child.move);
    }
}

/* Quickselect. It reorders the values. */
static int64_t nth_greatest(int64_t *values, size_t count, size_t n) {
    for (ptrdiff_t low = 0, high = (ptrdiff_t)count - 1; low < high;) {
        int64_t pivot = values[n];
        ptrdiff_t i = low, j = high;
        while (i <= j) {
            while (values[i] > pivot)
                i++;
            while (values[j] < pivot)
                j--;
            if (i <= j) {
                int64_t value = values[i];
                values[i++] = values[j];
                values[j--] = value;
            }
        }
        low = j < (ptrdiff_t)n ? i : low;
        high = (ptrdiff_t)n < i ? j : high;
    }
    return values[n];
}

/* A promise leaves out that all pieces must be joined in the end, and in the last rows the best
 * states have too many for that. So there each number of plugs is a class with a share of its own.
 */
static int class_of(const optimiser *o, size_t state, bool is_near_end) {
    return is_near_end ? plugs_in(&o->frontier, table_key(&o->to, state)) : 0;
}

typedef struct state_class {
    size_t first, size; /* among the promises */
    int64_t cutoff;
    size_t ties; /* how many may stay that just reach it */
} state_class;

static void set_cutoff(state_class *c, int64_t *promises, size_t share) {
    c->cutoff = c->size > share ? nth_greatest(promises, c->size, share) : INT64_MIN;
    c->ties = share;
    for (size_t i = 0; i < MIN(share, c->size); i++)
        c->ties -= promises[i] > c->cutoff;
}

static void keep_most_promising(optimiser *o, size_t width, bool is_near_end) {
    state_table *table = &o->to;
    int64_t *promises = NEW_ARRAY(o->frontier.job, int64_t, table->count);
    if (!promises)
        return;
    state_class classes[WIDEST_GUIDED + 2] = {{0}};
    size_t used = 0, kept = 0, words = table->key_words + FIELDS;
    for (size_t i = 0; i < table->count; i++)
        used += classes[class_of(o, i, is_near_end)].first++ == 0;
    for (size_t k = 1; k < ARRAY_LENGTH(classes); k++)
        classes[k].first += classes[k - 1].first;
    for (size_t i = 0; i < table->count; i++) {
        state_class *c = &classes[class_of(o, i, is_near_end)];
        promises[--c->first] = field_of(table, i, PROMISE);
        c->size++;
    }
    for (state_class *c = classes; c < classes + ARRAY_LENGTH(classes); c++) {
        set_cutoff(c, promises + c->first, width / MAX(used / 2, 1) + (used > 1));
        o->best_dropped = MAX(o->best_dropped, c->cutoff);
    }
    for (size_t i = 0; i < table->count; i++) {
        state_class *c = &classes[class_of(o, i, is_near_end)];
        int64_t promise = field_of(table, i, PROMISE);
        if (promise < c->cutoff || (promise == c->cutoff && c->ties == 0))
            continue;
        c->ties -= promise == c->cutoff;
        for (size_t word = 0; word < words; word++)
            table->entries[kept * words + word] = table->entries[i * words + word];
        kept++;
    }
    table->count = kept;
    job_release(o->frontier.job, promises);
}

/* Returns the origins of the states after the cell, or NULL. */
static origin *advance(optimiser *o, int index) {
    frontier *f = &o->frontier;
    int cell = frame_site_at(&f->frame, index).cell;
    for (unsigned seen = 0; seen < SHAPES; seen++) {
        unsigned shape = shape_in_frame(&f->frame, seen);
        o->weights[seen] = shape_weight(o->request.weights, cell, shape);
        o->payments[seen] = o->request.guide ? shape_payment(o->request.guide, cell, shape) : 0;
    }
    if (!table_init(f->job, &o->to, f->key_words, FIELDS, 2 * o->from.count) ||
        !frontier_expand(f, index, &o->from, keep_better, o))
        return NULL;
    /* What the cells so far have not used of the budget is shared among the rest. */
    double left = o->request.budget - f->handled, share = left / (f->cells - index);
    size_t width = (size_t)MAX(MIN(o->request.guide ? share : left, MOST_PARENTS - 1), 1);
    if (o->to.count > width && !o->request.guide)
        return NULL;
    if (o->to.count > width)
        keep_most_promising(o, width, f->cells - index <= LAST_ROWS * f->frame.cols);
    table_release(f->job, &o->from);
    o->from = o->to;
    origin *origins = NEW_ARRAY(f->job, origin, o->from.count);
    for (size_t i = 0; origins && i < o->from.count; i++)
        origins[i] = (origin)field_of(&o->from, i, ORIGIN);
    return origins;
}

bool best_sparse(job *job, const sparse_plan *plan, best_request request, route *found,
                 int64_t *bound) {
    struct job scope = job_nested(job);
    optimiser o = {.request = request, .best_dropped = request.aim * request.target - 1};
    origin **origins = NEW_ARRAY(&scope, origin *, plan->frame.rows * plan->frame.cols);
    bool finished = frontier_init(&scope, &o.frontier, plan->frame, false) &&
                    frontier_start(&o.frontier, FIELDS, &o.from);
    o.frontier.towards[2] = request.guide;
    if (finished && o.from.count) {
        table_ways(&o.from, 0)[GAIN] = (limb)(request.aim * request.weights->constant);
        table_ways(&o.from, 0)[PAYMENT] =
            (limb)(request.guide ? initial_payment(request.guide) : 0);
    }
    for (int index = 0; finished && o.from.count && index < o.frontier.cells; index++)
        finished = (origins[index] = advance(&o, index)) != NULL;
    found->steps = 0;
    if (finished && o.from.count && trace_origins(&o.frontier, origins, found))
        o.best_dropped = MAX(o.best_dropped, field_of(&o.from, 0, GAIN));
    if (request.handled)
        *request.handled = o.frontier.handled;
    *bound = request.aim * o.best_dropped;
    return job_end(&scope) == GW_OK && finished;
}
