/* Arithmetic that the counting engines share. */
#ifndef GW_COUNT_NUMBERS_H
#define GW_COUNT_NUMBERS_H

#include <assert.h>
#include <gmp.h>

#include "base/job.h"

enum { LIMB_BITS = 64 };
_Static_assert(GMP_NUMB_BITS == LIMB_BITS, "gridwalk needs a GMP with 64-bit limbs");

typedef mp_limb_t limb;
__extension__ typedef unsigned __int128 double_limb;

/* In these functions a modulus of 0 stands for 2^64. */
static inline limb add_mod(limb a, limb b, limb modulus) {
    return a + b - (a >= modulus - b ? modulus : 0);
}

static inline limb multiply_mod(limb a, limb b, limb modulus) {
    return modulus ? (limb)((double_limb)a * b % modulus) : a * b;
}

/* GMP's functions on an unsigned long serve for small numbers only: that type may have 32 bits. */
void set_limb(mpz_t value, limb from);
void multiply_by_limb(mpz_t value, limb factor);

static inline limb low_limb(const mpz_t value) {
    return mpz_getlimbn(value, 0);
}

void set_modulus(mpz_t value, limb modulus);
void reduce(mpz_t value, limb modulus);

/* Draws `out` uniformly below a positive `bound`. Both have `size` limbs. */
void draw_below(rng *random, limb *out, const limb *bound, size_t size);

/* GMP aborts if it cannot allocate. This checks first that `numbers` values of `bits` bits, and
 * GMP's working space for them, fit the limit and the machine. */
bool afford_numbers(job *job, double numbers, double bits);

#define NARROWER_ADVICE N_("each cell off the board's shorter side divides that by three")

/* What to count. */
typedef struct count_request {
    bool modular, by_length;
    limb modulus;
    uint64_t up_to; /* 0: all */
} count_request;

typedef struct length_count {
    int64_t steps;
    mpz_t ways;
} length_count;

/* The paths found so far, by length if that was asked for. */
typedef struct histogram {
    count_request request;
    size_t size;
    length_count *entries; /* for each length, or a single one for all */
    int stride;            /* between lengths: 2 if all have one parity, else 1 */
} histogram;

bool histogram_init(job *job, histogram *counts, count_request request, int64_t min_steps,
                    int64_t max_steps, int stride);
/* Must come before the end of the job. */
void histogram_clear(histogram *counts);
void histogram_reset(histogram *counts);

static inline mpz_ptr histogram_entry(const histogram *counts, int64_t steps) {
    assert(!counts->request.by_length ||
           (steps >= counts->entries->steps && steps <= counts->entries[counts->size - 1].steps));
    return counts
        ->entries[counts->request.by_length ? (steps - counts->entries->steps) / counts->stride : 0]
        .ways;
}

#endif
