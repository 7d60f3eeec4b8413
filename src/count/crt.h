/* The Chinese remainder theorem, for any number of moduli, coprime or not. */
#ifndef GW_COUNT_CRT_H
#define GW_COUNT_CRT_H

#include "count/numbers.h"

enum { PRIME_BITS = 62 };

/* The next prime above 2^62 and above `previous`. Each is worth 62 bits, and the sum of two
 * residues still fits 63. */
limb next_prime_modulus(limb previous);

typedef struct congruences {
    const limb *moduli; /* 0 stands for 2^64 */
    const limb *residues;
    size_t count;
    limb *gains; /* if set, receives the factor that each modulus adds to those before it */
} congruences;

/* Finds the least value that fits them all, and the period with which such values repeat. False if
 * they contradict each other, or the job has failed. Time: that of log(count) multiplications. */
bool solve_congruences(job *job, const congruences *system, mpz_t value, mpz_t period);

#endif
