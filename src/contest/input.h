/* Reads a contest's input. A judge's reader takes any spacing and any size. A strict one holds the
 * text to the layout byte by byte, and the values to their limits. */
#ifndef GW_CONTEST_INPUT_H
#define GW_CONTEST_INPUT_H

#include "contest/case.h"

typedef struct input {
    scanner in;
    const gw_contest *contest;
    bool is_strict;
    int64_t cases_read, cases_given; /* the latter by the first line */
    gw_value_fn *receive;            /* of a strict reader; may be NULL */
    void *user;
} input;

/* False after the last case, or on failure. */
bool read_case(input *from, test_case *c);

/* Fails if cases are missing, or if something follows the last. */
bool check_rest(input *from);

void release_case(job *job, test_case *c);

#endif
