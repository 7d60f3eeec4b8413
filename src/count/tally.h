/* A count as the caller gets it: decimal text, so that the public API needs no GMP. */
#ifndef GW_COUNT_TALLY_H
#define GW_COUNT_TALLY_H

#include "count/numbers.h"

/* One allocation: the digits follow the entries. */
struct gw_tally {
    count_request request;
    bool combined; /* from residues */
    size_t spares;
    const char *total;
    size_t count;
    struct length_entry {
        int64_t steps;
        const char *ways;
    } lengths[];
};

/* Leaves out the lengths that have no path. NULL on failure. */
gw_tally *tally_new(job *job, const mpz_t total, const length_count *lengths, size_t count);

/* Takes a histogram's numbers, reduced and capped as its request says. NULL on failure. */
gw_tally *tally_of(job *job, histogram *counts);

#endif
