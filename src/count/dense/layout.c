#include "count/dense/layout.h"

static void sort_masks(layout *l, int bits) {
    uint32_t *sorted = l->by_plugs + ((size_t)1 << bits);
    for (int plugs = bits; plugs >= 0; plugs--)
        for (uint32_t mask = 0; mask >> bits == 0; mask++)
            if (l->plugs[mask] == plugs)
                *sorted++ = mask;
}

/* Blocks with more plugs are larger. Dealing them to and fro evens out the ranks' shares. */
static void deal_blocks(layout *l) {
    int ranks = l->team->size;
    for (uint32_t i = 0; i < l->blocks; i++) {
        int seat = (int)i % (2 * ranks);
        l->owners[masks_by_plugs(l, l->wing)[i]] = seat < ranks ? seat : 2 * ranks - 1 - seat;
    }
}

static void lay_out_runs(const layout *l, const vocabulary *words, offsets *o) {
    int open = 1 << l->middle;
    for (int plugs = 0; plugs <= 2 * l->wing; plugs++) {
        for (int run = 0; run < MOST_RUNS_IN_TILE; run++) {
            int in_middle = __builtin_popcount((unsigned)(run % open));
            o->runs[plugs][run + 1] =
                o->runs[plugs][run] + (run < open + open / 2 ? words->count[plugs + in_middle] : 0);
        }
    }
}

static void lay_out(job *job, layout *l, int layer) {
    offsets *o = &l->offsets[layer];
    size_t row_sizes[MAX_WIDTH] = {0};
    o->rows = NEW_ARRAY(job, size_t, l->blocks);
    o->tiles = NEW_ARRAY(job, size_t, (l->wing + 1) << l->wing);
    if (job_failed(job))
        return;
    lay_out_runs(l, &l->lexicons[layer].words, o);
    for (int plugs = 0; plugs <= l->wing; plugs++) {
        for (uint32_t column = 0; column < l->blocks; column++) {
            o->tiles[(uint32_t)plugs << l->wing | column] = row_sizes[plugs];
            row_sizes[plugs] += o->runs[plugs + __builtin_popcount(column)][MOST_RUNS_IN_TILE];
        }
    }
    for (uint32_t row = 0; row < l->blocks; row++) {
        o->rows[row] = o->total;
        o->total += l->owners[row] == l->team->rank ? row_sizes[__builtin_popcount(row)] : 0;
    }
}

static void compile_lexicons(job *job, layout *l) {
    for (int layer = 0; layer < LAYERS && !job_failed(job); layer++) {
        lexicon *own = &l->lexicons[layer];
        if (!vocabulary_build(job, l->schedule->grammars[layer], &own->words))
            return;
        word_maps_build(job, INSERT_PAIR, &own->words, &own->words, own->insert);
        word_maps_build(job, JOIN_PAIR, &own->words, &own->words, own->join);
        if (layer > 0 && !l->schedule->is_loop) {
            word_maps_build(job, INSERT_LOOSE, &own[-1].words, &own->words, own[-1].start);
            word_maps_build(job, END_PLUG, &own[-1].words, &own->words, own[-1].end);
        }
    }
}

layout *layout_new(job *job, const schedule *schedule, const team *team) {
    layout *l = NEW_ARRAY(job, layout, 1);
    if (!l)
        return NULL;
    l->schedule = schedule;
    l->team = team;
    l->wing = wing_of(schedule->width);
    l->middle = schedule->width - 2 * l->wing;
    l->blocks = (uint32_t)1 << l->wing;
    l->by_plugs = NEW_ARRAY(job, uint32_t, l->blocks << (l->middle + 1));
    l->plugs = NEW_ARRAY(job, uint8_t, l->blocks << l->middle);
    l->owners = NEW_ARRAY(job, int, l->blocks);
    compile_lexicons(job, l);
    if (job_failed(job))
        return NULL;
    for (uint32_t mask = 0; mask < l->blocks << l->middle; mask++)
        l->plugs[mask] = (uint8_t)__builtin_popcount(mask);
    for (int bits = 0; bits <= l->wing + l->middle; bits++)
        sort_masks(l, bits);
    deal_blocks(l);
    for (int layer = 0; layer < LAYERS; layer++)
        lay_out(job, l, layer);
    return job_failed(job) ? NULL : l;
}
