#include "count/tally.h"

#include <stdlib.h>
#include <string.h>

enum { DIGITS_AT_ONCE = 1 << 20 }; /* a conversion that takes under a tenth of a second */

static size_t digits_room(const mpz_t value) {
    return mpz_sizeinbase(value, 10) + 2;
}

/* Writes exactly `width` digits and a zero. Halving lets a limit interrupt a long conversion. */
// NOLINTNEXTLINE(misc-no-recursion): the depth is logarithmic
static void put_padded(job *job, char *out, size_t width, const mpz_t value) {
    if (width <= DIGITS_AT_ONCE) {
        size_t length = strlen(mpz_get_str(out, 10, value));
        memmove(out + width - length, out, length + 1);
        memset(out, '0', width - length);
        return;
    }
    size_t low_width = width / 2;
    mpz_t high, low, power;
    mpz_inits(high, low, power, NULL);
    mpz_ui_pow_ui(power, 5, (unsigned long)low_width); /* the twos of 10^n are a shift */
    mpz_fdiv_q_2exp(high, value, (mp_bitcnt_t)low_width);
    if (job_running(job))
        mpz_fdiv_qr(high, low, high, power);
    mpz_mul_2exp(low, low, (mp_bitcnt_t)low_width);
    mpz_fdiv_r_2exp(power, value, (mp_bitcnt_t)low_width);
    mpz_add(low, low, power);
    if (job_running(job))
        put_padded(job, out, width - low_width, high);
    if (job_running(job))
        put_padded(job, out + width - low_width, low_width, low);
    mpz_clears(high, low, power, NULL);
}

static const char *put_digits(job *job, char **digits, const mpz_t value) {
    char *text = *digits;
    put_padded(job, text, mpz_sizeinbase(value, 10), value); /* which may be one too many */
    *digits += digits_room(value);
    return text + (text[0] == '0' && text[1]);
}

gw_tally *tally_new(job *job, const mpz_t total, const length_count *lengths, size_t count) {
    size_t room = sizeof(gw_tally) + digits_room(total);
    for (size_t i = 0; i < count; i++)
        room += sizeof(struct length_entry) + digits_room(lengths[i].ways);
    if (!afford_numbers(job, 0, (double)mpz_sizeinbase(total, 2)))
        return NULL;
    gw_tally *tally = job_alloc_result(job, 1, room);
    if (!tally)
        return NULL;
    char *digits = (char *)(tally->lengths + count);
    tally->total = put_digits(job, &digits, total);
    for (size_t i = 0; i < count; i++)
        if (mpz_sgn(lengths[i].ways))
            tally->lengths[tally->count++] =
                (struct length_entry){lengths[i].steps, put_digits(job, &digits, lengths[i].ways)};
    if (!job_failed(job))
        return tally;
    free(tally);
    return NULL;
}

gw_tally *tally_of(job *job, histogram *counts) {
    count_request request = counts->request;
    mpz_t total;
    mpz_init(total);
    for (size_t i = 0; i < counts->size; i++) {
        if (request.modular)
            reduce(counts->entries[i].ways, request.modulus);
        mpz_add(total, total, counts->entries[i].ways);
    }
    if (request.modular)
        reduce(total, request.modulus);
    if (request.up_to && (mpz_size(total) > 1 || low_limb(total) > request.up_to))
        set_limb(total, request.up_to);
    gw_tally *tally = tally_new(job, total, counts->entries, request.by_length ? counts->size : 0);
    if (tally)
        tally->request = request;
    mpz_clear(total);
    return tally;
}

void gw_tally_free(gw_tally *tally) {
    free(tally);
}

const char *gw_tally_total(const gw_tally *tally) {
    return tally->total;
}

const char *gw_tally_length(const gw_tally *tally, size_t index, int64_t *steps) {
    if (index >= tally->count)
        return NULL;
    *steps = tally->lengths[index].steps;
    return tally->lengths[index].ways;
}

size_t gw_tally_spares(const gw_tally *tally) {
    return tally->spares;
}

bool gw_tally_has_lengths(const gw_tally *tally) {
    return tally->request.by_length;
}
