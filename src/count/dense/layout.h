/* Where each state's value lies.
 *
 * A state is a mask of the columns that hold a plug, and a word. All states of one mask form a run,
 * in the order of their words. In a full state the current cell has two steps already, and the
 * mask's key leaves its column out.
 *
 * A mask has a left wing, a middle of one or two bits, and a right wing as wide as the left. The
 * runs that share both wings form a tile, and a layer is a square matrix of tiles. While the sweep
 * is in one wing, the other's bits stay, so each row or column of tiles is a block of its own.
 *
 * Rows of tiles are dealt out to the ranks of a team. Tiles (a, b) and (b, a) have the same size,
 * so when the sweep changes wings, the ranks transpose the matrix in place. */
#ifndef GW_COUNT_DENSE_LAYOUT_H
#define GW_COUNT_DENSE_LAYOUT_H

#include "base/team.h"
#include "count/dense/schedule.h"

enum { MOST_RUNS_IN_TILE = 6 };

/* A layer's words, and what the steps of the sweep do to them. */
typedef struct lexicon {
    vocabulary words;
    word_maps insert, join;
    word_maps start, end; /* into the next layer */
} lexicon;

/* In states. */
typedef struct offsets {
    size_t total;
    size_t *rows;  /* of those that this rank holds */
    size_t *tiles; /* within a row, by the row's plugs and the column */
    size_t runs[MAX_WIDTH + 1][MOST_RUNS_IN_TILE + 1]; /* within a tile, by its wings' plugs */
} offsets;

typedef struct layout {
    const schedule *schedule;
    const team *team;
    int wing, middle; /* bits */
    uint32_t blocks;
    uint32_t *by_plugs; /* from 2^n on: the masks of n bits, those with most plugs first */
    uint8_t *plugs;     /* by mask, of a wing and the middle */
    int *owners;        /* by block */
    lexicon lexicons[LAYERS];
    offsets offsets[LAYERS];
} layout;

static inline int wing_of(int width) {
    return (width - 1) / 2;
}

/* NULL on failure. */
layout *layout_new(job *job, const schedule *schedule, const team *team);

static inline const uint32_t *masks_by_plugs(const layout *l, int bits) {
    return l->by_plugs + ((size_t)1 << bits);
}

static inline uint32_t low_bits(uint32_t mask, int count) {
    return mask & (((uint32_t)1 << count) - 1);
}

/* From 0, this goes through all subsets of `set` and back to 0. */
static inline uint32_t next_subset(uint32_t bits, uint32_t set) {
    return (bits - set) & set;
}

/* Opens a gap of so many bits above those `below`. */
static inline uint32_t spread(uint32_t mask, uint32_t below, int bits) {
    return (mask & below) | (mask & ~below) << bits;
}

static inline uint32_t without_bit(uint32_t mask, int bit) {
    return mask >> (bit + 1) << bit | low_bits(mask, bit);
}

static inline size_t tile_offset(const layout *l, int layer, uint32_t row, uint32_t column) {
    const offsets *o = &l->offsets[layer];
    return o->rows[row] + o->tiles[(uint32_t)l->plugs[row] << l->wing | column];
}

static inline size_t tile_size(const layout *l, int layer, uint32_t row, uint32_t column) {
    return l->offsets[layer].runs[l->plugs[row] + l->plugs[column]][MOST_RUNS_IN_TILE];
}

/* The right wing names the row of tiles, unless the matrix is transposed. */
static inline size_t run_offset(const layout *l, int layer, bool is_transposed, uint32_t key,
                                bool is_full) {
    int bits = l->middle - is_full;
    uint32_t left = low_bits(key, l->wing), right = key >> (l->wing + bits);
    uint32_t run = low_bits(key >> l->wing, bits) + ((uint32_t)is_full << l->middle);
    return tile_offset(l, layer, is_transposed ? left : right, is_transposed ? right : left) +
           l->offsets[layer].runs[l->plugs[left] + l->plugs[right]][run];
}

#endif
