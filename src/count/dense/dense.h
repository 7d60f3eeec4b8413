/* Counts self-avoiding paths with a dense array of all frontier states, updated in place.
 * It takes neither row and column counts nor monotone moves. */
#ifndef GW_COUNT_DENSE_DENSE_H
#define GW_COUNT_DENSE_DENSE_H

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

static inline bool dense_plan_fits(job *job, const dense_plan *plan) {
    return plan->frame.cols <= MAX_WIDTH &&
           (plan->bytes < 1e6 || plan->bytes <= job_memory_left(job));
}

/* Fails at once, with the estimate, if the plan does not fit. */
bool count_dense(job *job, const dense_plan *plan, histogram *counts);

#endif
