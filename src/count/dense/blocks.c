#include "count/dense/blocks.h"

#include "base/parallel.h"
#include "count/dense/digits.h"

enum { CACHED_BYTES = 100 << 10, POLLED_BYTES = 16 << 10, NARROWEST_PART = 3 };

static kernel_fn *pick_kernel(const job *job) {
#ifdef HAVE_X86_KERNELS
    if (!job_option(job, GW_OPTION_PORTABLE) && __builtin_cpu_supports("avx2") &&
        __builtin_cpu_supports("bmi2"))
        return sweep_with_avx2;
#endif
    (void)job;
    return sweep_portably;
}

/* One window's work, which threads take a block at a time. */
typedef struct task {
    sweep *sweep;
    kernel_fn *kernel;
    double bytes[MAX_WIDTH / 2 + 2][MAX_WIDTH + 3]; /* of a part, by its width and plugs outside */
    atomic_uint taken;
    atomic_uint_least64_t top;
} task;

static void measure_parts(task *t) {
    const sweep *s = t->sweep;
    int width = s->layout->schedule->width;
    double state_bytes = (double)(sweep_stride(s) * sizeof(limb)) * 4 / 3; /* with the full ones */
    for (int plugs = 0; plugs <= width; plugs++) {
        t->bytes[0][plugs] = 0;
        for (int layer = 0; layer < LAYERS; layer++)
            if (s->values[layer])
                t->bytes[0][plugs] += s->layout->lexicons[layer].words.count[plugs] * state_bytes;
    }
    for (int bits = 1; bits <= s->window.high - s->window.low; bits++)
        for (int plugs = 0; plugs + bits <= width; plugs++)
            t->bytes[bits][plugs] = t->bytes[bits - 1][plugs] + t->bytes[bits - 1][plugs + 1];
}

/* The most cells before `end` that touch at most `widest` columns. */
static window part_before(const schedule *schedule, int earliest, int end, int widest) {
    window part = {end, end, MAX_WIDTH, 0};
    for (; part.first > earliest; part.first--) {
        const turn *at = &schedule->turns[part.first - 1];
        int low = MIN(part.low, MIN(at->own, at->next));
        int high = MAX(part.high, MAX(at->own, at->next) + 1);
        if (high - low > widest)
            break;
        part.low = low;
        part.high = high;
    }
    return part;
}

/* Halves the window until its blocks fit the cache. */
// NOLINTNEXTLINE(misc-no-recursion): the depth is logarithmic
static void sweep_in_parts(job *job, const task *t, block *b, window whole, uint32_t outside) {
    const schedule *schedule = b->layout->schedule;
    int width = whole.high - whole.low;
    double bytes = t->bytes[width][__builtin_popcount(outside)];
    if (!obeys_steps(&schedule->turns[whole.first], outside, columns_of(whole)) ||
        (bytes > POLLED_BYTES && !sweep_goes_on(t->sweep, job)))
        return;
    if (bytes <= CACHED_BYTES || width <= NARROWEST_PART) {
        t->kernel(b, whole, outside);
        return;
    }
    for (window part = {.first = whole.end}; part.first > whole.first;) {
        part = part_before(schedule, whole.first, part.first, width / 2 + 1);
        int columns = part.high - part.low, others = width - columns;
        uint32_t below = ((uint32_t)1 << (part.low - whole.low)) - 1;
        for (size_t i = 0; i >> others == 0; i++) {
            uint32_t plugs = spread(masks_by_plugs(b->layout, others)[i], below, columns);
            sweep_in_parts(job, t, b, part, outside | plugs << whole.low);
        }
    }
}

static void locate_runs(const sweep *s, uint32_t index, int layer, limb **const runs[2]) {
    const layout *l = s->layout;
    bool on_left = s->window.low == 0, is_row = on_left != s->is_transposed;
    size_t stride = sweep_stride(s);
    for (uint32_t wing = 0; wing < l->blocks; wing++) {
        limb *tile = s->values[layer] +
                     tile_offset(l, layer, is_row ? index : wing, is_row ? wing : index) * stride;
        const size_t *offsets = l->offsets[layer].runs[l->plugs[index] + l->plugs[wing]];
        for (int is_full = 0; is_full < 2; is_full++) {
            int bits = l->middle - is_full;
            for (uint32_t middle = 0; middle >> bits == 0; middle++)
                runs[is_full][on_left ? middle << l->wing | wing : wing << bits | middle] =
                    tile + *offsets++ * stride;
        }
    }
}

/* The largest blocks go first, so that the threads finish together. */
static void take_blocks(job *job, int worker, void *shared) {
    (void)worker;
    task *t = shared;
    sweep *s = t->sweep;
    const layout *l = s->layout;
    size_t keys = (size_t)1 << (s->window.high - s->window.low);
    block b = {l, s->form, s->window, .carry_period = carry_period(l->schedule)};
    b.groups = NEW_ARRAY(job, uint32_t, keys);
    limb **runs = NEW_ARRAY(job, limb *, keys * 2 * LAYERS);
    for (size_t i = 0; runs && i < 2 * (size_t)LAYERS; i++)
        b.runs[i / 2][i % 2] = runs + i * keys;
    for (unsigned next; job_running(job) && (next = atomic_fetch_add(&t->taken, 1)) < l->blocks;) {
        uint32_t index = masks_by_plugs(l, l->wing)[next];
        if (l->owners[index] != l->team->rank || s->swept[index])
            continue;
        for (int layer = 0; layer < LAYERS; layer++)
            if (s->values[layer] && (l->plugs[index] <= l->schedule->grammars[layer].longest))
                locate_runs(s, index, layer, b.runs[layer]);
        sweep_in_parts(job, t, &b, s->window, sweep_outside(s, index));
        s->swept[index] = true;
    }
    atomic_fetch_or(&t->top, b.top);
}

void sweep_blocks(sweep *s) {
    task t;
    t.sweep = s;
    t.kernel = pick_kernel(s->job);
    atomic_init(&t.taken, 0);
    atomic_init(&t.top, s->top);
    measure_parts(&t);
    run_workers(s->job, sweep_threads(s), take_blocks, &t);
    s->top = atomic_load(&t.top);
}
