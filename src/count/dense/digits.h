/* Exact values: how fast they can grow, and their limbs. */
#ifndef GW_COUNT_DENSE_DIGITS_H
#define GW_COUNT_DENSE_DIGITS_H

#include "count/dense/states.h"

/* The most that so many cells add to the largest value. */
int bits_of_growth(const schedule *schedule, int cells);
/* How many cells' carries the spare bits hold. */
int carry_period(const schedule *schedule);

static inline size_t limbs_for_bits(uint64_t bits) {
    return bits <= LIMB_BITS ? 1 : 2 + (size_t)((bits - LIMB_BITS - 1) / RADIX_BITS);
}

/* Gives every value one more, in place. */
void add_limb(sweep *s);

void read_term(mpz_t value, const limb *term, size_t limbs);

#endif
