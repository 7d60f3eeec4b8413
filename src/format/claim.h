/* What somebody claims about a problem. */
#ifndef GW_FORMAT_CLAIM_H
#define GW_FORMAT_CLAIM_H

#include "model/problem.h"
#include "text/scanner.h"

typedef struct claimed_length {
    int64_t steps;
    span ways;
} claimed_length;

typedef struct answer {
    enum { CLAIMS_PATH, CLAIMS_SOME, CLAIMS_NONE, CLAIMS_COUNT } kind;
    gw_cell *cells; /* cut off once there are more than any path can have */
    size_t cell_count, cell_capacity;
    span count;
    bool modular, by_length;
    uint64_t modulus, up_to; /* a modulus of 0 is 2^64 */
    claimed_length *lengths;
    size_t length_count;
} answer;

/* One more than the longest path has. */
size_t most_answer_cells(const gw_problem *problem);
bool add_answer_cell(job *job, const gw_problem *problem, answer *answer, gw_cell cell);

#endif
