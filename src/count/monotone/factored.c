/* Large exact binomials, as products of prime powers. GMP's own routine cannot be interrupted, and
 * takes quadratic time when the shorter side is under a sixteenth of the whole. */
#include "count/monotone/monotone.h"

enum { LEVELS = 48, LIMBS_PER_LEAF = 8 };

/* Multiplies numbers of like size only, as a binary counter carries. */
typedef struct product {
    job *job;
    limb word; /* the factors that are not in `partial` yet */
    mpz_t partial[LEVELS];
    int depth;
} product;

static void carry(product *p, bool to_the_end) {
    for (; p->depth > 0 && job_running(p->job); p->depth--) {
        mpz_ptr top = p->partial[p->depth], below = p->partial[p->depth - 1];
        if (!to_the_end && 3 * mpz_size(top) < 2 * mpz_size(below))
            break;
        mpz_mul(below, below, top);
    }
}

static void flush_word(product *p) {
    multiply_by_limb(p->partial[p->depth], p->word);
    p->word = 1;
    if (mpz_size(p->partial[p->depth]) < LIMBS_PER_LEAF)
        return;
    carry(p, false);
    mpz_set_ui(p->partial[++p->depth], 1);
}

/* Kummer: a prime divides it once for each carry in adding the two sides in that base. */
static void take_prime(product *p, uint32_t prime, uint32_t down, uint32_t right) {
    for (uint32_t carried = 0; down || right; down /= prime, right /= prime) {
        carried = down % prime + right % prime + carried >= prime;
        if (carried && p->word >> (LIMB_BITS - 1 - (31 - __builtin_clz(prime))))
            flush_word(p);
        p->word *= carried ? prime : 1;
    }
}

/* Bit i says that 2i + 1 is composite. */
static uint64_t *sieve(job *job, size_t most) {
    size_t bits = most / 2 + 1;
    uint64_t *composite = NEW_ARRAY(job, uint64_t, bits / 64 + 1);
    for (size_t odd = 3; composite && odd * odd <= most && job_running(job); odd += 2)
        if (!(composite[odd / 128] >> odd / 2 % 64 & 1))
            for (size_t i = odd * odd / 2; i < bits; i += odd)
                composite[i / 64] |= (uint64_t)1 << i % 64;
    return composite;
}

void factored_binomial(binomials *source, uint32_t down, uint32_t right, mpz_t ways) {
    if (!source->composite)
        source->composite = sieve(source->job, source->most_steps);
    if (!source->composite)
        return;
    product p = {.job = source->job, .word = 1};
    for (int level = 0; level < LEVELS; level++)
        mpz_init_set_ui(p.partial[level], 1);
    take_prime(&p, 2, down, right);
    for (uint32_t word = 0; 128 * word < down + right && !job_failed(p.job); word++) {
        for (uint64_t bits = ~source->composite[word] & (word ? UINT64_MAX : UINT64_MAX - 1); bits;
             bits &= bits - 1) {
            uint32_t prime = 128 * word + 2 * (uint32_t)__builtin_ctzll(bits) + 1;
            if (prime <= down + right && !job_failed(p.job))
                take_prime(&p, prime, down, right);
        }
    }
    multiply_by_limb(p.partial[p.depth], p.word);
    carry(&p, true);
    mpz_swap(ways, p.partial[0]);
    for (int level = 0; level < LEVELS; level++)
        mpz_clear(p.partial[level]);
}
