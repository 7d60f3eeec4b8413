/* The inner loops of the dense sweep.
 *
 * The frontier has a position for each column, and the sweep decides the step between positions j
 * and j + 1. A state is a mask of the positions that hold a plug, and a word. All states of one
 * mask form a run, in the order of their words. A second array holds the states in which position
 * j already has two steps; their masks leave that position out.
 *
 * A step changes only two bits of a mask. So the states that agree outside a window of positions
 * form a block that is closed under the window's steps, and that fits in the cache. */
#ifndef GW_COUNT_DENSE_KERNEL_H
#define GW_COUNT_DENSE_KERNEL_H

#include "count/dense/words.h"
#include "count/frame.h"
#include "count/numbers.h"

#define INLINE static inline __attribute__((always_inline))

enum { MAX_LANES = 4 };

typedef struct state_array {
    limb *values;
    size_t *offsets; /* by mask, in limbs; one more than there are masks */
} state_array;

typedef struct layer {
    int width, loose;
    size_t limbs;           /* in a state */
    limb moduli[MAX_LANES]; /* of limb i of a run, by i % MAX_LANES; below 2^63 unless `wide` */
    bool wide;
    state_array open, full;
    word_maps insert, join;
} layer;

/* What leaving a cell out does to a state's value. */
typedef enum unused_rule { UNUSED_FREE, UNUSED_FORBIDDEN, UNUSED_COUNTED } unused_rule;

typedef struct cell_rules {
    step_rule right, down;
    unused_rule unused;
} cell_rules;

/* Sweeps the cells from `first` up to `end`, for the block with these mask bits outside them. */
typedef struct window {
    int first, end;
    const cell_rules *rules; /* by position */
} window;

typedef void block_fn(const layer *layer, window window, uint64_t outside);

block_fn sweep_block_portable;
#ifdef HAVE_AVX2
block_fn sweep_block_avx2;
#endif

/* How many mask bits the window's steps touch. */
static inline int window_bits(const layer *layer, window window) {
    return MIN(window.end + 1, layer->width) - window.first;
}

static inline uint64_t low_bits(uint64_t mask, int count) {
    return mask & (((uint64_t)1 << count) - 1);
}

#endif
