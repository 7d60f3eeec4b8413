/* How the dense sweep will go over a board, and what that costs. */
#ifndef GW_COUNT_DENSE_PLAN_H
#define GW_COUNT_DENSE_PLAN_H

#include "count/dense/schedule.h"
#include "count/numbers.h"

typedef struct dense_plan {
    frame frame;
    int orientation;
    bool tracks_length;
    schedule schedule; /* its outline */
    double states;     /* in all layers */

    bool is_exact;     /* in one pass; if not, it takes one for each modulus */
    size_t most_limbs; /* of an exact value */
    bool surely_fit;   /* in those. If they turn out not to, it falls back on moduli */
    size_t moduli;

    double bytes;       /* for one rank: no less than it will use */
    double nanoseconds; /* a rough estimate */
} dense_plan;

enum { BEST_ORIENTATION = -1 };

/* These allocate nothing. */
dense_plan plan_dense(job *job, const board *board, count_request request, int orientation);
dense_plan plan_dense_sampling(const board *board, uint64_t samples);

/* Fails at once, with the estimate, if the plan does not fit. */
bool begin_dense(job *job, const dense_plan *plan, schedule *schedule);

static inline const char *dense_advice(const dense_plan *plan) {
    return plan->schedule.terms > 1
               ? N_("counting without lengths or a rule on steps needs far less")
               : NARROWER_ADVICE;
}

#endif
