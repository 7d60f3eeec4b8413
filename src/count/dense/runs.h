/* Arithmetic on runs of states. The loops are plain, so that the compiler can fit them to each
 * instruction set, and all is inlined, so that the size of a state becomes a constant. */
#ifndef GW_COUNT_DENSE_RUNS_H
#define GW_COUNT_DENSE_RUNS_H

#include <string.h>

#include "count/dense/kernel.h"

#define INLINE static inline __attribute__((always_inline))

typedef enum reduction {
    UNREDUCED, /* exact, or modulo 2^64 */
    NARROW,    /* modulo less than 2^63 */
    WIDE
} reduction;

typedef struct arithmetic {
    reduction reduction;
    limb modulus;
    size_t limbs;  /* in a term */
    size_t stride; /* limbs in a state */
} arithmetic;

typedef struct run {
    limb *values;
    size_t size; /* in limbs */
} run;

INLINE limb sum_of(arithmetic math, limb a, limb b) {
    if (math.reduction == UNREDUCED)
        return a + b;
    if (math.reduction == WIDE)
        return add_mod(a, b, math.modulus);
    limb reduced = a + b - math.modulus;
    return reduced + (math.modulus & (0 - (reduced >> 63)));
}

INLINE void add_limbs(arithmetic math, limb *restrict to, const limb *restrict from, size_t count) {
    for (size_t i = 0; i < count; i++)
        to[i] = sum_of(math, to[i], from[i]);
}

INLINE void clear_run(run run) {
    memset(run.values, 0, run.size * sizeof(limb));
}

INLINE void copy_run(run to, run from) {
    memcpy(to.values, from.values, to.size * sizeof(limb));
}

/* a += b, while b and c change places. With `keeps`, b is also added to its own new value. */
INLINE void fork_limbs(arithmetic math, limb *restrict a, limb *restrict b, limb *restrict c,
                       size_t count, bool keeps) {
    for (size_t i = 0; i < count; i++) {
        limb shared = b[i];
        a[i] = sum_of(math, a[i], shared);
        b[i] = keeps ? sum_of(math, shared, c[i]) : c[i];
        c[i] = shared;
    }
}

/* Each word gains the value of what the map makes of it. */
INLINE void add_mapped(arithmetic math, run before, run after, word_map map) {
    for (const struct word_pair *pair = map.pairs; pair < map.pairs + map.count; pair++)
        add_limbs(math, before.values + pair->from * math.stride,
                  after.values + pair->to * math.stride, math.stride);
}

/* The ways that leave the cell out. If that is counted, they move up a term. */
INLINE void add_unused(arithmetic math, unused_rule unused, run before, run after) {
    if (unused == UNUSED_FREE)
        add_limbs(math, before.values, after.values, before.size);
    for (size_t at = 0; unused == UNUSED_COUNTED && at < before.size; at += math.stride)
        add_limbs(math, before.values + at + math.limbs, after.values + at,
                  math.stride - math.limbs);
}

/* Moves each limb's spare bits on to the next. Returns the bitwise or of the last limbs. */
INLINE limb carry_run(arithmetic math, run run) {
    const limb digit = ((limb)1 << RADIX_BITS) - 1;
    limb top = 0;
    for (limb *term = run.values; term < run.values + run.size; term += math.limbs) {
        limb carry = 0;
        for (size_t i = 0; i + 1 < math.limbs; i++) {
            limb value = term[i];
            term[i] = (value & digit) + carry;
            carry = value >> RADIX_BITS;
        }
        top |= term[math.limbs - 1] += carry;
    }
    return top;
}

#endif
