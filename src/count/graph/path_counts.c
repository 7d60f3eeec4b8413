/* A state's numbers lie side by side, and are too wide to carry into each other. So an edge adds a
 * whole run to another in one call, shifted by its steps. */
#include "count/graph/path_counts.h"

#include <string.h>

static const double NS_PER_ENTRY = 15, NS_PER_BYTE = 0.4;

/* Lengths from `low` to `high`; none if they are the wrong way round. */
typedef struct entry {
    int low, high;
    size_t first; /* its first number */
} entry;

typedef struct page {
    entry *entries; /* by state */
    uint8_t *numbers;
    size_t size;
} page;

static const entry NOTHING = {INT32_MAX / 2, -INT32_MAX / 2, 0};

static int steps_of(const path_counts *l, const layer *layer, int taken) {
    return taken && l->terms.by_length ? l->diagram->net->edges[layer->edge].steps : 0;
}

static uint32_t next_of(const path_counts *l, const layer *layer, uint32_t state, int taken) {
    return taken || !l->terms.forced || !l->terms.forced[layer->edge] ? layer->next[state][taken]
                                                                      : 0;
}

static void widen(entry *span, entry other, int steps) {
    if (other.low <= other.high) {
        span->low = MIN(span->low, other.low + steps);
        span->high = MAX(span->high, other.high + steps);
    }
}

/* First each entry holds the lengths on the way to its state. */
static bool measure_prefixes(job *job, path_counts *l) {
    for (int i = 0; i <= l->diagram->net->edge_count && job_running(job); i++) {
        const layer *layer = &l->diagram->layers[i];
        entry *entries = l->pages[i].entries = NEW_ARRAY(job, entry, layer->count + 2);
        for (uint32_t state = 0; entries && state <= layer->count; state++)
            entries[state] = i == 0 && state == 1 ? (entry){0} : NOTHING;
        for (uint32_t state = 1; entries && i > 0 && state <= layer[-1].count; state++)
            for (int taken = 0; taken < 2; taken++)
                widen(&entries[next_of(l, layer - 1, state, taken)], l->pages[i - 1].entries[state],
                      steps_of(l, layer - 1, taken));
        if (entries)
            entries[0] = NOTHING;
    }
    return !job_failed(job);
}

/* The lengths from a state that some prefix brings within the limits. */
static entry clip(const path_counts *l, entry rest, entry prefix) {
    if (prefix.low > prefix.high || rest.low > rest.high)
        return NOTHING;
    int below = l->terms.least - prefix.high - rest.low,
        above = rest.high + prefix.low - l->terms.most;
    rest.low += (MAX(below, 0) + l->stride - 1) / l->stride * l->stride;
    rest.high -= (MAX(above, 0) + l->stride - 1) / l->stride * l->stride;
    return rest.low <= rest.high ? rest : NOTHING;
}

/* Then it holds those on the way from it. */
static void measure_rests(job *job, path_counts *l) {
    int edges = l->diagram->net->edge_count;
    for (int i = edges; i >= 0 && job_running(job); i--) {
        const layer *layer = &l->diagram->layers[i];
        page *page = &l->pages[i];
        for (uint32_t state = 1; state <= layer->count; state++) {
            entry rest = i == edges ? (entry){0} : NOTHING;
            for (int taken = 0; taken < 2 && i < edges; taken++)
                widen(&rest, page[1].entries[next_of(l, layer, state, taken)],
                      steps_of(l, layer, taken));
            rest = clip(l, rest, page->entries[state]);
            rest.first = page->size;
            page->entries[state] = rest;
            page->size +=
                rest.low <= rest.high ? (size_t)((rest.high - rest.low) / l->stride + 1) : 0;
        }
        l->work +=
            layer->count * NS_PER_ENTRY + (double)page->size * (double)l->width * NS_PER_BYTE;
    }
}

/* No state has more ways than the first, so it is enough to count those roughly. */
static size_t limbs_needed(job *job, const diagram *d) {
    static const double LIMB = 0x1p64, HEADROOM = 0x1p62;
    size_t widest = 1, limbs = 1;
    for (int i = 0; i < d->net->edge_count; i++)
        widest = MAX(widest, d->layers[i].count);
    double *ways = NEW_ARRAY(job, double, 2 * widest + 2), scale = 1;
    for (int i = d->net->edge_count - 1; ways && i >= 0; i--) {
        double *here = ways + (size_t)(i % 2) * (widest + 1),
               *after = ways + (size_t)(1 - i % 2) * (widest + 1), most = 0;
        after[1] += i + 1 == d->net->edge_count;
        for (uint32_t state = 1; state <= d->layers[i].count; state++) {
            here[state] =
                (after[d->layers[i].next[state][0]] + after[d->layers[i].next[state][1]]) * scale;
            most = MAX(most, here[state]);
        }
        limbs += most > HEADROOM;
        scale = most > HEADROOM ? 1 / LIMB : 1;
    }
    job_release(job, ways);
    return limbs;
}

static uint8_t *number_at(const path_counts *l, const page *page, entry entry, int steps) {
    return page->numbers + (entry.first + (size_t)((steps - entry.low) / l->stride)) * l->width;
}

static void add_run(const path_counts *l, uint8_t *restrict sum, const uint8_t *restrict run,
                    size_t size) {
    if (l->terms.use == FOR_FINDING)
        for (size_t i = 0; i < size; i++)
            sum[i] |= run[i];
    else
        mpn_add_n((void *)sum, (void *)sum, (const void *)run, (mp_size_t)(size / sizeof(limb)));
}

static void add_layer(job *job, const path_counts *l, const layer *layer, const page *page) {
    for (uint32_t state = 1;
         state <= layer->count && job_running_at(job, (uint64_t)state * 16 + 15); state++) {
        for (int taken = 0; taken < 2; taken++) {
            entry own = page->entries[state],
                  next = page[1].entries[next_of(l, layer, state, taken)];
            int steps = steps_of(l, layer, taken), low = MAX(own.low, next.low + steps),
                high = MIN(own.high, next.high + steps);
            if (low <= high)
                add_run(l, number_at(l, page, own, low), number_at(l, page + 1, next, low - steps),
                        (size_t)((high - low) / l->stride + 1) * l->width);
        }
    }
}

bool path_counts_fill(job *job, const diagram *d, path_count_terms terms, double effort,
                      path_counts *l) {
    int edges = d->net->edge_count;
    if (!terms.by_length)
        terms.least = terms.most = 0;
    *l = (path_counts){d,
                       terms,
                       board_length_stride(d->net->board),
                       terms.use == FOR_FINDING ? 1 : limbs_needed(job, d) * sizeof(limb),
                       NEW_ARRAY(job, page, edges + 1),
                       0};
    if (!l->pages || !measure_prefixes(job, l))
        return false;
    measure_rests(job, l);
    for (int i = edges; i >= 0 && l->work <= effort && job_running(job); i--) {
        page *page = &l->pages[i];
        job->done = 1 - (double)i / edges;
        if (!(page->numbers = job_alloc(job, page->size + 1, l->width)))
            return false;
        if (i == edges)
            memcpy(page->numbers, terms.use == FOR_FINDING ? (void *)&(uint8_t){1} : &(limb){1},
                   MIN(l->width, sizeof(limb)));
        else
            add_layer(job, l, &d->layers[i], page);
        if (i < edges && terms.use == FOR_COUNTING)
            job_release(job, page[1].numbers);
    }
    return l->work <= effort && !job_failed(job);
}

static const void *ways_from(const path_counts *l, const page *page, uint32_t state, int steps) {
    entry entry = page->entries[state];
    if (steps < entry.low || steps > entry.high || (steps - entry.low) % l->stride)
        return NULL;
    const uint8_t *number = number_at(l, page, entry, steps);
    for (size_t i = 0; i < l->width; i++)
        if (number[i])
            return number;
    return NULL;
}

const void *path_counts_ways(const path_counts *l, int steps) {
    return ways_from(l, l->pages, 1, steps);
}

void path_counts_trace(const path_counts *l, int steps, limb *rank, bool *taken) {
    mp_size_t limbs = (mp_size_t)(l->width / sizeof(limb));
    uint32_t state = 1;
    for (int i = 0; i < l->diagram->net->edge_count; i++) {
        const layer *layer = &l->diagram->layers[i];
        const limb *without =
            ways_from(l, &l->pages[i + 1], next_of(l, layer, state, false), steps);
        bool takes = !without || (rank && mpn_cmp(rank, without, limbs) >= 0);
        if (without && takes)
            mpn_sub_n(rank, rank, without, limbs);
        taken[layer->edge] = takes;
        steps -= steps_of(l, layer, takes);
        state = layer->next[state][takes];
        assert(state);
    }
}
