#include "count/numbers.h"

void set_limb(mpz_t value, limb from) {
    *mpz_limbs_write(value, 1) = from;
    mpz_limbs_finish(value, from != 0);
}

void multiply_by_limb(mpz_t value, limb factor) {
    mpz_t view;
    mpz_mul(value, value, mpz_roinit_n(view, &factor, 1));
}

void set_modulus(mpz_t value, limb modulus) {
    set_limb(value, modulus - 1);
    mpz_add_ui(value, value, 1);
}

void reduce(mpz_t value, limb modulus) {
    mpz_t view;
    if (modulus)
        mpz_fdiv_r(value, value, mpz_roinit_n(view, &modulus, 1));
    else
        mpz_fdiv_r_2exp(value, value, LIMB_BITS);
}

void draw_below(rng *random, limb *out, const limb *bound, size_t size) {
    while (bound[size - 1] == 0)
        out[--size] = 0;
    int spare_bits = __builtin_clzll(bound[size - 1]);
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

bool histogram_init(job *job, histogram *counts, count_request request, int64_t min_steps,
                    int64_t max_steps, int stride) {
    size_t size = request.by_length ? (size_t)((max_steps - min_steps) / stride) + 1 : 1;
    *counts = (struct histogram){request, 0, NEW_ARRAY(job, length_count, size), stride};
    for (; counts->entries && counts->size < size; counts->size++) {
        counts->entries[counts->size].steps = min_steps + stride * (int64_t)counts->size;
        mpz_init(counts->entries[counts->size].ways);
    }
    return counts->entries != NULL;
}

void histogram_clear(histogram *counts) {
    while (counts->size > 0)
        mpz_clear(counts->entries[--counts->size].ways);
}

void histogram_reset(histogram *counts) {
    for (size_t i = 0; i < counts->size; i++)
        mpz_set_ui(counts->entries[i].ways, 0);
}
