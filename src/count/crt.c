/* Garner's method, by halves.
 *
 * After some congruences the solutions are value + k * period. The next ones narrow k down to
 * offset + j * gain, and to find those two numbers they need value and period only modulo their own
 * product. So each half of the list works with numbers of its own size. */
#include "count/crt.h"

limb next_prime_modulus(limb previous) {
    mpz_t prime;
    mpz_init(prime);
    set_limb(prime, MAX(previous, (limb)1 << PRIME_BITS));
    mpz_nextprime(prime, prime);
    limb next = low_limb(prime);
    mpz_clear(prime);
    return next;
}

typedef struct solver {
    job *job;
    const congruences *system;
    mpz_t *products; /* of each range of moduli, in the order of a walk through their tree */
} solver;

/* The numbers offset + j * period. */
typedef struct progression {
    mpz_t offset, period;
} progression;

static size_t middle_of(size_t first, size_t end) {
    return (first + end) / 2;
}

static mpz_ptr product_of(const solver *s, size_t first, size_t end) {
    return s->products[end - first == 1 ? 2 * first : 2 * middle_of(first, end) - 1];
}

// NOLINTNEXTLINE(misc-no-recursion): the depth is logarithmic
static void multiply_moduli(solver *s, size_t first, size_t end) {
    if (end - first == 1) {
        set_modulus(product_of(s, first, end), s->system->moduli[first]);
        return;
    }
    size_t middle = middle_of(first, end);
    multiply_moduli(s, first, middle);
    multiply_moduli(s, middle, end);
    if (job_running(s->job))
        mpz_mul(product_of(s, first, end), product_of(s, first, middle),
                product_of(s, middle, end));
}

static bool narrow_by_one(const solver *s, size_t index, progression *known) {
    mpz_srcptr modulus = product_of(s, index, index + 1);
    mpz_t gap, common, inverse;
    mpz_inits(gap, common, inverse, NULL);
    set_limb(gap, s->system->residues[index]);
    mpz_sub(gap, gap, known->offset);
    mpz_gcdext(common, inverse, NULL, known->period, modulus);
    bool agrees = mpz_divisible_p(gap, common);
    if (agrees) {
        mpz_divexact(known->period, modulus, common);
        mpz_divexact(gap, gap, common);
        mpz_mul(gap, gap, inverse);
        mpz_mod(known->offset, gap, known->period);
        if (s->system->gains)
            s->system->gains[index] = low_limb(known->period);
    }
    mpz_clears(gap, common, inverse, NULL);
    return agrees;
}

/* Keeps the terms of a progression whose numbers are in `terms`. */
static void keep_terms(progression *whole, const progression *terms) {
    mpz_addmul(whole->offset, whole->period, terms->offset);
    mpz_mul(whole->period, whole->period, terms->period);
}

static bool reduce_to(const solver *s, size_t first, size_t end, progression *known) {
    if (job_running(s->job))
        mpz_mod(known->offset, known->offset, product_of(s, first, end));
    if (job_running(s->job))
        mpz_mod(known->period, known->period, product_of(s, first, end));
    return job_running(s->job);
}

/* Replaces a progression by the numbers of those of its terms that fit a range of congruences. */
// NOLINTNEXTLINE(misc-no-recursion): the depth is logarithmic
static bool narrow(const solver *s, size_t first, size_t end, progression *known) {
    if (!reduce_to(s, first, end, known))
        return false;
    if (end - first == 1)
        return narrow_by_one(s, first, known);
    size_t middle = middle_of(first, end);
    progression left;
    mpz_init_set(left.offset, known->offset);
    mpz_init_set(left.period, known->period);
    bool agrees = narrow(s, first, middle, &left);
    if (agrees)
        keep_terms(known, &left);
    agrees = agrees && narrow(s, middle, end, known);
    if (agrees)
        keep_terms(&left, known);
    mpz_swap(known->offset, left.offset);
    mpz_swap(known->period, left.period);
    mpz_clears(left.offset, left.period, NULL);
    return agrees;
}

bool solve_congruences(job *job, const congruences *system, mpz_t value, mpz_t period) {
    enum { MOST_LEVELS = 24, BYTES_BESIDES = 128 }; /* for each modulus */
    size_t nodes = 2 * system->count;
    solver s = {job, system, NEW_ARRAY(job, mpz_t, nodes)};
    if (!s.products ||
        !afford_numbers(job, MOST_LEVELS + BYTES_BESIDES / 8.0, (double)system->count * LIMB_BITS))
        return false;
    for (size_t i = 0; i < nodes; i++)
        mpz_init(s.products[i]);
    progression all;
    mpz_init(all.offset);
    mpz_init_set_ui(all.period, 1);
    multiply_moduli(&s, 0, system->count);
    bool agrees = narrow(&s, 0, system->count, &all);
    mpz_swap(value, all.offset);
    mpz_swap(period, all.period);
    mpz_clears(all.offset, all.period, NULL);
    for (size_t i = 0; i < nodes; i++)
        mpz_clear(s.products[i]);
    job_release(job, s.products);
    return agrees;
}
