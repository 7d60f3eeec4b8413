#include "count/numbers.h"

void set_modulus(mpz_t value, limb modulus) {
    mpz_set_ui(value, modulus - 1);
    mpz_add_ui(value, value, 1);
}

void reduce(mpz_t value, limb modulus) {
    if (modulus)
        mpz_fdiv_r_ui(value, value, modulus);
    else
        mpz_fdiv_r_2exp(value, value, GMP_NUMB_BITS);
}

void draw_below(rng *random, limb *out, const limb *bound, size_t size) {
    while (bound[size - 1] == 0)
        out[--size] = 0;
    int spare_bits = __builtin_clzl(bound[size - 1]);
    do {
        for (size_t i = 0; i < size; i++)
            out[i] = rng_next(random);
        out[size - 1] >>= spare_bits;
    } while (mpn_cmp(out, bound, (mp_size_t)size) >= 0);
}

bool afford_numbers(job *job, double numbers, double bits) {
    enum { WORKING_COPIES = 24, WORTH_PROBING = 1 << 20 };
    double bytes = (numbers + WORKING_COPIES) * (bits / 8 + 32);
    if (!job_afford(job, bytes, "a count modulo a number needs less"))
        return false;
    if (bytes >= WORTH_PROBING)
        job_release(job, job_alloc(job, (size_t)bytes, 1));
    return !job_failed(job);
}

bool census_init(job *job, census *census, count_request request, int64_t min_steps,
                 int64_t max_steps) {
    size_t size = request.by_length ? (size_t)(max_steps - min_steps) / 2 + 1 : 1;
    *census = (struct census){request, min_steps, 0, NEW_ARRAY(job, mpz_t, size)};
    while (census->ways && census->size < size)
        mpz_init(census->ways[census->size++]);
    return census->ways != NULL;
}

void census_clear(census *census) {
    while (census->size > 0)
        mpz_clear(census->ways[--census->size]);
}

void census_reset(census *census) {
    for (size_t i = 0; i < census->size; i++)
        mpz_set_ui(census->ways[i], 0);
}
