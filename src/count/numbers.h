/* Arithmetic that the counting engines share. */
#ifndef GW_COUNT_NUMBERS_H
#define GW_COUNT_NUMBERS_H

#include <gmp.h>

#include "base/job.h"

_Static_assert(GMP_NUMB_BITS == 64 && sizeof(unsigned long) == 8, "gridwalk needs a 64-bit system");

typedef mp_limb_t limb;
__extension__ typedef unsigned __int128 double_limb;

/* In these functions a modulus of 0 stands for 2^64. */
static inline limb add_mod(limb a, limb b, limb modulus) {
    return a + b - (a >= modulus - b ? modulus : 0);
}

static inline limb multiply_mod(limb a, limb b, limb modulus) {
    return modulus ? (limb)((double_limb)a * b % modulus) : a * b;
}

void set_modulus(mpz_t value, limb modulus);
void reduce(mpz_t value, limb modulus);

/* Draws `out` uniformly below a positive `bound`. Both have `size` limbs. */
void draw_below(rng *random, limb *out, const limb *bound, size_t size);

/* GMP aborts if it cannot allocate. This checks first that `numbers` values of `bits` bits, and
 * GMP's working space for them, fit the limit and the machine. */
bool afford_numbers(job *job, double numbers, double bits);

#define NARROWER_ADVICE "each cell off the board's shorter side divides that by three"

/* What to count. */
typedef struct count_request {
    bool modular, by_length;
    limb modulus;
    uint64_t up_to; /* 0: all */
} count_request;

/* The paths found so far, by length if that was asked for. */
typedef struct census {
    count_request request;
    int64_t min_steps;
    size_t size;
    mpz_t *ways; /* entry i is for min_steps + 2 * i steps, or the only one is for all */
} census;

bool census_init(job *job, census *census, count_request request, int64_t min_steps,
                 int64_t max_steps);
/* Must come before the end of the job. */
void census_clear(census *census);
void census_reset(census *census);

static inline mpz_ptr census_entry(const census *census, int64_t steps) {
    return census->ways[census->request.by_length ? (steps - census->min_steps) / 2 : 0];
}

#endif
