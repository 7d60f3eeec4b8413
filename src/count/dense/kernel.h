/* The inner loops of the dense sweep.
 *
 * A cell changes only two bits of a mask. So the states that agree outside a window of columns form
 * a block that is closed under the window's cells. */
#ifndef GW_COUNT_DENSE_KERNEL_H
#define GW_COUNT_DENSE_KERNEL_H

#include "count/dense/layout.h"
#include "count/numbers.h"

/* Exact values have limbs of this many bits, and a last one of 64. Limbs add up each by itself, and
 * the spare bits take the carries of several cells. */
enum { RADIX_BITS = 54 };

typedef struct number_form {
    bool is_exact;
    limb modulus; /* if not; 0 is 2^64 */
    size_t limbs; /* in a term */
} number_form;

/* The cells from `first` up to `end`, which touch the columns from `low` up to `high`. */
typedef struct window {
    int first, end;
    int low, high;
} window;

typedef struct block {
    const layout *layout;
    number_form form;
    window window;
    int carry_period;       /* cells */
    limb **runs[LAYERS][2]; /* open and full, by the key's bits from the window's lowest on */
    uint32_t *groups;       /* room for as many as there are keys */
    limb top;               /* the bitwise or of the last limbs, once the window is swept */
} block;

/* Sweeps a part of the block's window backwards, for the states with these plugs outside it. */
typedef void kernel_fn(block *block, window part, uint32_t outside);

kernel_fn sweep_portably, sweep_with_avx2;

static inline uint32_t columns_of(window window) {
    return ((uint32_t)1 << window.high) - ((uint32_t)1 << window.low);
}

#endif
