/* The dense sweep: a transfer matrix, applied one cell at a time to an array of all states.
 *
 * Cut the board below the cells swept so far. Each piece of path above the cut crosses it twice, or
 * once if it comes from an end. Pieces cannot cross each other, so their plugs match like brackets:
 *
 *     S   o---o---o   .
 *     |   |       |
 *     o   o   .   o   .
 *   --|---|-------|------  the cut
 *     *   (   .   )   .    mask 11010, word *()
 *
 * What may follow depends on that state alone. Invariant: the value of a state is the number of
 * ways to fill the swept cells that leave it, modulo the pass's modulus. At the end the state
 * without plugs holds the count.
 *
 * A cell changes only the two positions beside it. It moves a plug across (*. to .*), which keeps
 * the word, so whole runs of states add up. Or it starts a piece (.. to ()) or joins two, which a
 * table on the words describes. Every state's new value comes from a few old ones nearby, so the
 * array is updated in place; kernel.h has the layout. The method is that of Iwashita, Nakazawa,
 * Kawahara, Uno and Minato's GGCount.
 *
 * Passing an end changes which words exist, so there are three layers of states. */
#include "count/dense/sweep.h"

#include <assert.h>
#include <string.h>

#include "base/parallel.h"

enum { CACHE_LINE_LIMBS = 8, BLOCK_BYTES = 1600 << 10, NARROWEST_WINDOW = 4 };
enum { THREADED_BYTES = 4 << 20, BATCH_BYTES = 256 << 10 }; /* of a layer, and of a thread's turn */
enum { POLLED_WORDS = 64, POLLED_MASKS = 256 };

struct dense_sweep {
    job *job;
    const dense_plan *plan;
    block_fn *sweep_block;
    layer layers[PHASES];
    limb *storage[PHASES];
    word_maps start_piece[PHASES - 1], end_piece[PHASES - 1]; /* from each phase to the next */
    double work_done, work_total;
};

static block_fn *pick_kernel(const job *job) {
#ifdef HAVE_AVX2
    if (!job_option(job, GW_OPTION_PORTABLE) && __builtin_cpu_supports("avx2"))
        return sweep_block_avx2;
#endif
    (void)job;
    return sweep_block_portable;
}

static size_t *lay_out_runs(job *job, const vocabulary *words, int bits, size_t limbs) {
    uint64_t masks = (uint64_t)1 << bits;
    size_t *offsets = NEW_ARRAY(job, size_t, masks + 1);
    for (uint64_t mask = 0; offsets && mask < masks && job_running_at(job, mask); mask++)
        offsets[mask + 1] = offsets[mask] + words->count[__builtin_popcountll(mask)] * limbs;
    return offsets;
}

dense_sweep *dense_sweep_new(job *job, const dense_plan *plan) {
    dense_sweep *s = NEW_ARRAY(job, dense_sweep, 1);
    if (!s)
        return NULL;
    s->job = job;
    s->plan = plan;
    s->sweep_block = pick_kernel(job);
    vocabulary words[PHASES] = {0};
    const int ends[PHASES + 1] = {0, plan->end_index[0], plan->end_index[1],
                                  plan->frame.rows * plan->frame.cols};
    int passes = (plan->moduli + plan->lanes - 1) / plan->lanes;
    for (int phase = 0; phase < PHASES; phase++) {
        layer *layer = &s->layers[phase];
        const vocabulary *own = &words[phase];
        if (!vocabulary_build(job, plan->grammars[phase], &words[phase]))
            return NULL;
        layer->width = plan->frame.cols;
        layer->loose = phase;
        layer->limbs = (size_t)plan->lanes * (size_t)plan->terms;
        layer->open.offsets = lay_out_runs(job, own, layer->width, layer->limbs);
        layer->full.offsets = lay_out_runs(job, own, layer->width - 1, layer->limbs);
        word_maps_build(job, INSERT_PAIR, own, own, layer->insert);
        word_maps_build(job, JOIN_PAIR, own, own, layer->join);
        if (phase > 0) {
            word_maps_build(job, INSERT_LOOSE, own - 1, own, s->start_piece[phase - 1]);
            word_maps_build(job, END_PLUG, own - 1, own, s->end_piece[phase - 1]);
        }
        s->work_total += plan->states[phase] * (ends[phase + 1] - ends[phase]) * passes;
    }
    return job_failed(job) ? NULL : s;
}

static bool allocate_values(dense_sweep *s, int phase, const limb *moduli) {
    layer *layer = &s->layers[phase];
    size_t masks = (size_t)1 << layer->width, open = layer->open.offsets[masks];
    limb *storage = s->storage[phase] =
        NEW_ARRAY(s->job, limb, open + layer->full.offsets[masks / 2] + CACHE_LINE_LIMBS);
    if (!storage)
        return false;
    layer->open.values = storage + (0 - (uintptr_t)storage / sizeof *storage) % CACHE_LINE_LIMBS;
    layer->full.values = layer->open.values + open;
    layer->wide = moduli[0] == 0 || moduli[0] > INT64_MAX;
    for (int lane = 0; lane < MAX_LANES; lane++)
        layer->moduli[lane] = moduli[lane % s->plan->lanes];
    return true;
}

static void add_across(const layer *layer, limb *to, const limb *from, word_map map) {
    for (size_t i = 0; i < map.count; i++) {
        limb *sum = to + map.pairs[i].to * layer->limbs;
        const limb *term = from + map.pairs[i].from * layer->limbs;
        for (size_t k = 0; k < layer->limbs; k++)
            sum[k] = add_mod(sum[k], term[k], layer->moduli[k % MAX_LANES]);
    }
}

/* An end has one step, as if a loose plug led into it. With that it starts a piece, or is full. */
static bool pass_end(dense_sweep *s, int phase, int position, const limb *moduli) {
    const layer *from = &s->layers[phase], *to = from + 1;
    if (!allocate_values(s, phase + 1, moduli))
        return false;
    uint64_t bit = (uint64_t)1 << position;
    for (uint64_t mask = 0; mask >> from->width == 0; mask++) {
        int plugs = __builtin_popcountll(mask), before = __builtin_popcountll(mask & (bit - 1));
        word_map map = (mask & bit ? s->end_piece : s->start_piece)[phase][plugs][before];
        if ((map.count > POLLED_WORDS || (mask + 1) % POLLED_MASKS == 0) && !job_running(s->job))
            return false;
        uint64_t without = mask >> (position + 1) << position | (mask & (bit - 1));
        limb *target = mask & bit ? to->full.values + to->full.offsets[without]
                                  : to->open.values + to->open.offsets[mask | bit];
        add_across(to, target, from->open.values + from->open.offsets[mask], map);
    }
    job_release(s->job, s->storage[phase]);
    return true;
}

typedef struct window_task {
    const dense_sweep *sweep;
    const layer *layer;
    window window;
    uint64_t blocks, batch;
    double share; /* of the whole count */
    atomic_uint_least64_t taken;
} window_task;

/* The blocks with most plugs are the largest, so they go first and the threads finish together. */
static void sweep_blocks(job *job, int index, void *shared) {
    (void)index;
    window_task *task = shared;
    double start = job->done;
    while (job_running(job)) {
        uint64_t first = atomic_fetch_add(&task->taken, task->batch);
        if (first >= task->blocks)
            return;
        job->done = start + task->share * (double)first / (double)task->blocks;
        for (uint64_t i = first; i < MIN(first + task->batch, task->blocks); i++)
            task->sweep->sweep_block(task->layer, task->window, task->blocks - 1 - i);
    }
}

/* Sweeps part of a row in windows that are as wide as the cache allows. */
static void sweep_cells(dense_sweep *s, int phase, window cells) {
    const layer *layer = &s->layers[phase];
    double states = s->plan->states[phase], bytes = states * (double)(layer->limbs * sizeof(limb));
    int threads = bytes > THREADED_BYTES ? (int)job_option(s->job, GW_OPTION_THREADS) : 1;
    int widest = layer->width;
    for (size_t block = (size_t)bytes; block > BLOCK_BYTES && widest > NARROWEST_WINDOW; block /= 2)
        widest--;
    int windows = (cells.end - cells.first + widest - 1) / widest;
    for (; windows > 0 && !job_failed(s->job); windows--) {
        window window = cells;
        window.end = cells.first += (cells.end - cells.first) / windows;
        double work = states * (window.end - window.first);
        window_task task = {s, layer, window, .share = work / s->work_total};
        task.blocks = (uint64_t)1 << (layer->width - window_bits(layer, window));
        task.batch = (uint64_t)((double)task.blocks * BATCH_BYTES / MAX(bytes, 1)) + 1;
        s->job->done = s->work_done / s->work_total;
        run_workers(s->job, threads, sweep_blocks, &task);
        s->work_done += work;
    }
}

static cell_rules rules_of(const dense_plan *plan, site site) {
    const board *board = plan->frame.board;
    cell_rules rules = {site.right, site.down, UNUSED_FREE};
    if (site.usable && plan->tracks_length &&
        board_colour(board, board_cell(board, site.cell)) == 0)
        rules.unused = plan->terms > 1 ? UNUSED_COUNTED : UNUSED_FORBIDDEN;
    if (site.required)
        rules.unused = UNUSED_FORBIDDEN;
    return rules;
}

bool dense_sweep_run(dense_sweep *s, const limb *moduli, limb *residues) {
    const dense_plan *plan = s->plan;
    int width = plan->frame.cols, phase = 0;
    assert(width <= MAX_WIDTH && (plan->lanes == 1 || plan->terms == 1));
    if (!allocate_values(s, 0, moduli))
        return false;
    for (int lane = 0; lane < plan->lanes; lane++)
        s->layers[0].open.values[lane] = 1;
    for (int row = 0; row < plan->frame.rows && !job_failed(s->job); row++) {
        cell_rules rules[MAX_WIDTH];
        for (int col = 0; col < width; col++)
            rules[col] = rules_of(plan, frame_site(&plan->frame, row, col));
        int first = 0;
        for (; phase + 1 < PHASES && plan->end_index[phase] / width == row; phase++) {
            int col = plan->end_index[phase] % width;
            sweep_cells(s, phase, (window){first, col, rules});
            if (!pass_end(s, phase, col, moduli))
                return false;
            first = col;
        }
        sweep_cells(s, phase, (window){first, width, rules});
    }
    if (job_failed(s->job))
        return false;
    assert(phase == PHASES - 1);
    memcpy(residues, s->layers[phase].open.values, s->layers[phase].limbs * sizeof *residues);
    job_release(s->job, s->storage[phase]);
    job_count(s->job, COUNTER_PASSES, 1);
    return true;
}
