/* Binomial coefficients, exact or to any modulus. */
#include "count/monotone/monotone.h"

/* In steps: from which shorter side a binomial is worth remembering, and worth factoring, and how
 * near a remembered one must be. */
enum { LARGE = 512, FACTORED = 8192, NEAR = 200 };

/* Primes past `limit` divide no factorial in use, so the modulus need not be factored fully. */
static void find_small_primes(job *job, binomials *source, limb limit) {
    limb rest = source->modulus ? source->modulus : 2;
    for (limb p = 2; p <= limit && p * p <= rest && job_running_at(job, p); p++) {
        if (rest % p == 0)
            source->primes[source->prime_count++] = p;
        while (rest % p == 0)
            rest /= p;
    }
    if (rest > 1 && rest <= limit)
        source->primes[source->prime_count++] = rest;
}

static limb unit_part(const binomials *source, limb n) {
    for (int i = 0; i < source->prime_count; i++)
        while (n % source->primes[i] == 0)
            n /= source->primes[i];
    return n;
}

static limb inverse_of(limb unit, limb modulus) {
    mpz_t value, wide;
    mpz_inits(value, wide, NULL);
    set_limb(value, unit);
    set_modulus(wide, modulus);
    mpz_invert(value, value, wide);
    limb inverse = low_limb(value);
    mpz_clears(value, wide, NULL);
    return inverse;
}

bool binomials_init(job *job, binomials *source, bool modular, limb modulus, size_t most_steps) {
    *source =
        (binomials){.job = job, .most_steps = most_steps, .modular = modular, .modulus = modulus};
    mpz_init(source->last);
    if (!modular)
        return true;
    limb *units = source->units = NEW_ARRAY(job, limb, most_steps + 1);
    limb *inverses = source->inverses = NEW_ARRAY(job, limb, most_steps + 1);
    if (!units || !inverses)
        return false;
    find_small_primes(job, source, most_steps);
    units[0] = 1;
    for (size_t n = 1; n <= most_steps && job_running_at(job, n); n++)
        units[n] = multiply_mod(units[n - 1], unit_part(source, n), modulus);
    if (job_failed(job))
        return false;
    inverses[most_steps] = inverse_of(units[most_steps], modulus);
    for (size_t n = most_steps; n > 0 && job_running_at(job, n); n--)
        inverses[n - 1] = multiply_mod(inverses[n], unit_part(source, n), modulus);
    return !job_failed(job);
}

void binomials_clear(binomials *source) {
    mpz_clear(source->last);
}

static limb modular_binomial(const binomials *source, size_t down, size_t right) {
    limb modulus = source->modulus;
    limb ways = multiply_mod(source->inverses[down], source->inverses[right], modulus);
    ways = multiply_mod(ways, source->units[down + right], modulus);
    /* Kummer: a prime divides it once for each carry in adding the two in that base. */
    for (int i = 0; i < source->prime_count; i++) {
        limb p = source->primes[i], carry = 0;
        for (limb a = down, b = right; a || b; a /= p, b /= p) {
            carry = a % p + b % p + carry >= p;
            if (carry)
                ways = multiply_mod(ways, p, modulus);
        }
    }
    return ways;
}

/* Moves one side of a rectangle to `target`, and gathers what that does to its number of paths. */
static void move_side(size_t *side, size_t other, size_t target, mpz_t gain, mpz_t loss) {
    for (; *side < target; ++*side) {
        multiply_by_limb(gain, *side + other + 1);
        multiply_by_limb(loss, *side + 1);
    }
    for (; *side > target; --*side) {
        multiply_by_limb(gain, *side);
        multiply_by_limb(loss, *side + other);
    }
}

static size_t gap(size_t a, size_t b) {
    return MAX(a, b) - MIN(a, b);
}

/* Whether GMP's own routine is done within a few hundredths of a second. */
static bool suits_gmp(size_t down, size_t right) {
    enum { QUICK_STEPS = 1 << 21, LOPSIDED = 16 };
    size_t steps = down + right, shorter = MIN(down, right);
    return shorter < FACTORED || (steps <= QUICK_STEPS && shorter > steps / LOPSIDED);
}

static void update_last(binomials *source, size_t down, size_t right) {
    if (gap(down, source->last_down) + gap(right, source->last_right) > NEAR) {
        if (suits_gmp(down, right))
            mpz_bin_uiui(source->last, (unsigned long)(down + right), (unsigned long)down);
        else
            factored_binomial(source, (uint32_t)down, (uint32_t)right, source->last);
        source->last_down = down;
        source->last_right = right;
        return;
    }
    mpz_t gain, loss;
    mpz_init_set_ui(gain, 1);
    mpz_init_set_ui(loss, 1);
    move_side(&source->last_down, source->last_right, down, gain, loss);
    move_side(&source->last_right, source->last_down, right, gain, loss);
    mpz_mul(source->last, source->last, gain);
    mpz_divexact(source->last, source->last, loss);
    mpz_clears(gain, loss, NULL);
}

void free_paths(binomials *source, size_t down, size_t right, mpz_t ways) {
    if (source->modular) {
        set_limb(ways, modular_binomial(source, down, right));
    } else if (MIN(down, right) < LARGE) {
        mpz_bin_uiui(ways, (unsigned long)(down + right), (unsigned long)down);
    } else {
        update_last(source, down, right);
        mpz_set(ways, source->last);
    }
}
