/* How the dense sweep will go over a board, and what that costs. */
#ifndef GW_COUNT_DENSE_PLAN_H
#define GW_COUNT_DENSE_PLAN_H

#include "count/dense/words.h"
#include "count/frame.h"
#include "count/numbers.h"

enum { PHASES = 3 }; /* before, between and after the two ends */

typedef struct dense_plan {
    frame frame;
    grammar grammars[PHASES];
    int end_index[2]; /* where the sweep meets the ends */
    double states[PHASES];
    bool tracks_length;
    /* A length is tracked as the number of cells of the start's colour that are left out. */
    int terms;  /* values in a state for each modulus: lengths, or 1 */
    int moduli; /* in all */
    int lanes;  /* moduli in one pass: 1, 2 or 4 */
    double bytes;
    double nanoseconds; /* a rough estimate */
} dense_plan;

/* Picks the cheapest orientation, and as many lanes as memory allows. Allocates nothing. */
dense_plan plan_dense(job *job, const board *board, count_request request);

static inline const char *dense_advice(const dense_plan *plan) {
    return plan->terms > 1 ? N_("counting without lengths or a rule on steps needs far less")
                           : NARROWER_ADVICE;
}

#endif
