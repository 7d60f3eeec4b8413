/* Counting and sampling paths that go only right and down. */
#ifndef GW_COUNT_MONOTONE_MONOTONE_H
#define GW_COUNT_MONOTONE_MONOTONE_H

#include "count/numbers.h"
#include "instance/legs.h"
#include "instance/route.h"

bool count_monotone(job *job, const legs *legs, histogram *counts);

/* The legs must have a path. */
bool sample_monotone(job *job, const legs *legs, uint64_t count, route_fn *receive, void *user);

/* ---- table.c: a sum for each cell ---- */

size_t leg_limbs(const leg *leg);

/* The ways into each cell of the leg, `limbs` limbs each. It keeps the last row only, or all rows,
 * which makes it exact. Returns the entry of the leg's last cell, or NULL. */
const limb *fill_table(job *job, const leg *leg, count_request request, bool keep_rows);

/* ---- binomials.c ---- */

/* A source of the number of free paths across a rectangle. */
typedef struct binomials {
    job *job;
    size_t most_steps;
    bool modular;
    limb modulus;

    mpz_t last; /* exact: the last large one, from which its neighbours are a small ratio away */
    size_t last_down, last_right;
    uint64_t *composite; /* a sieve, once it is needed */

    limb *units, *inverses; /* modular: n! without the primes of the modulus, and its inverse */
    limb primes[16];
    int prime_count;
} binomials;

/* Call binomials_clear even if it fails. */
bool binomials_init(job *job, binomials *source, bool modular, limb modulus, size_t most_steps);
void binomials_clear(binomials *source);
void free_paths(binomials *source, size_t down, size_t right, mpz_t ways);

/* ---- factored.c ---- */

void factored_binomial(binomials *source, uint32_t down, uint32_t right, mpz_t ways);

/* ---- capped.c ---- */

/* The smaller of the count and the cap. */
uint64_t count_leg_up_to(job *job, const leg *leg, uint64_t cap);

#endif
