/* Arithmetic on runs of states, in vectors of LANES limbs, which the including file defines. All is
 * inlined, so that the size of a state becomes a constant. */
#ifndef GW_COUNT_DENSE_RUNS_H
#define GW_COUNT_DENSE_RUNS_H

#include <string.h>

#include "count/dense/kernel.h"

#ifdef NDEBUG
#define INLINE static ALWAYS_INLINE
#else /* with sanitizers, all those copies would take minutes to compile */
#define INLINE static inline
#endif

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

/* add_N is a += b. The top bit of `is_less` says whether that sum stays below the modulus: for a
 * narrow one it is the sign of the excess, and else the borrow of a - (modulus - b).
 * fork_N also swaps b and c, and with `keeps` adds b to its own new value. */
#define DEFINE_OPERATIONS(n, type)                                                            \
    INLINE void add_##n(arithmetic math, void *a, const void *b) {                            \
        type x = *(type *)a, y = *(const type *)b, gap = math.modulus - y, is_less = x - gap; \
        if (math.reduction == WIDE)                                                           \
            is_less = (~x & gap) | (~(x ^ gap) & is_less);                                    \
        if (math.reduction == UNREDUCED)                                                      \
            *(type *)a = x + y;                                                               \
        else                                                                                  \
            *(type *)a = x - gap + (math.modulus & -(is_less >> (LIMB_BITS - 1)));            \
    }                                                                                         \
    INLINE void fork_##n(arithmetic math, limb *a, limb *b, limb *c, bool keeps) {            \
        type x = *(type *)a, y = *(type *)b, z = *(type *)c;                                  \
        add_##n(math, &x, &y);                                                                \
        if (keeps)                                                                            \
            add_##n(math, &z, &y);                                                            \
        *(type *)a = x;                                                                       \
        *(type *)b = z;                                                                       \
        *(type *)c = y;                                                                       \
    }

#define VECTOR(n) __attribute__((vector_size((n) * sizeof(limb)), aligned(sizeof(limb)), may_alias))
typedef limb two_limbs VECTOR(2);
typedef limb all_lanes VECTOR(LANES);

DEFINE_OPERATIONS(1, limb)
DEFINE_OPERATIONS(2, two_limbs)
DEFINE_OPERATIONS(all, all_lanes)

INLINE void add_limbs(arithmetic math, limb *a, const limb *b, size_t count) {
    for (size_t i = 0; i + LANES <= count; i += LANES)
        add_all(math, a + i, b + i);
    if (LANES > 2 && count & 2)
        add_2(math, a + (count & ~(size_t)3), b + (count & ~(size_t)3));
    if (count & 1)
        add_1(math, a + count - 1, b + count - 1);
}

INLINE void fork_limbs(arithmetic math, limb *a, limb *b, limb *c, size_t count, bool keeps) {
    size_t i = 0;
    for (; i + LANES <= count; i += LANES)
        fork_all(math, a + i, b + i, c + i, keeps);
    if (LANES > 2 && count & 2)
        fork_2(math, a + i, b + i, c + i, keeps);
    if (count & 1)
        fork_1(math, a + count - 1, b + count - 1, c + count - 1, keeps);
}

INLINE void clear_run(run run) {
    memset(run.values, 0, run.size * sizeof(limb));
}

/* Most runs are too short to be worth a call of memcpy. The last vector may overlap. */
INLINE void copy_run(run to, run from) {
    if (to.size >= LANES) {
        for (size_t i = 0; i + LANES < to.size; i += LANES)
            *(all_lanes *)(to.values + i) = *(all_lanes *)(from.values + i);
        *(all_lanes *)(to.values + to.size - LANES) = *(all_lanes *)(from.values + to.size - LANES);
    } else {
        memcpy(to.values, from.values, to.size * sizeof(limb));
    }
}

/* Each word gains the value of what the map makes of it. */
INLINE void add_mapped(arithmetic math, run before, run after, const word_map *map) {
    const struct word_span *span = map->spans;
    const struct word_pair *pair = map->pairs;
    uint32_t spans = map->span_count, pairs = map->pair_count;
    for (; spans > 0; spans--, span++)
        add_limbs(math, before.values + span->from * math.stride,
                  after.values + span->to * math.stride, span->count * math.stride);
    for (; pairs > 0; pairs--, pair++)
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
