/* A count as the caller gets it: decimal text, so that the public API needs no GMP. */
#include <stdlib.h>

#include "query/query.h"

typedef struct length_entry {
    int64_t steps;
    const char *ways;
} length_entry;

/* One allocation: the digits follow the entries. */
struct gw_tally {
    const char *total;
    size_t count;
    length_entry lengths[];
};

static size_t digits_room(const mpz_t value) {
    return mpz_sizeinbase(value, 10) + 2;
}

static const char *put_digits(char **digits, const mpz_t value) {
    const char *text = mpz_get_str(*digits, 10, value);
    *digits += digits_room(value);
    return text;
}

gw_tally *tally_of(job *job, census *census) {
    count_request request = census->request;
    size_t lengths = request.by_length ? census->size : 0, room = 0;
    mpz_t total;
    mpz_init(total);
    for (size_t i = 0; i < census->size; i++) {
        if (request.modular)
            reduce(census->ways[i], request.modulus);
        mpz_add(total, total, census->ways[i]);
        room += i < lengths ? sizeof(length_entry) + digits_room(census->ways[i]) : 0;
    }
    if (request.modular)
        reduce(total, request.modulus);
    if (request.up_to && mpz_cmp_ui(total, request.up_to) > 0)
        mpz_set_ui(total, request.up_to);
    gw_tally *tally = NULL;
    if (afford_numbers(job, 0, (double)mpz_sizeinbase(total, 2)))
        tally = job_alloc_result(job, 1, sizeof *tally + room + digits_room(total));
    if (tally) {
        char *digits = (char *)(tally->lengths + lengths);
        tally->total = put_digits(&digits, total);
        for (size_t i = 0; i < lengths; i++)
            if (mpz_sgn(census->ways[i]))
                tally->lengths[tally->count++] = (length_entry){
                    census->min_steps + 2 * (int64_t)i, put_digits(&digits, census->ways[i])};
    }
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
