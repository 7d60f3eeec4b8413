/* One sweep over a whole schedule, with the context's team and with checkpoints. */
#ifndef GW_COUNT_DENSE_PASS_H
#define GW_COUNT_DENSE_PASS_H

#include "count/checkpoint.h"
#include "count/dense/kernel.h"

/* All that the other ranks are told. */
typedef struct pass {
    schedule schedule;
    number_form form;
    size_t most_limbs;
    bool surely_fit;
    double progress_start, progress_share;
    window resumes; /* its cells; none to start afresh */
    limb top;
} pass;

/* The caller's own words, with which each checkpoint begins. */
typedef struct notes {
    checkpoint *checkpoint; /* may be NULL */
    const limb *words;
    size_t count, sealed; /* a checksum follows the first so many */
} notes;

/* Reads what follows the notes, up to the states. */
bool pass_resume(job *job, checkpoint *c, pass *p);

/* Returns the terms of the count, each in p->form.limbs limbs. NULL on failure, and without one if
 * exact values outgrow the most limbs. */
limb *pass_run(job *job, pass *p, notes notes);

/* For all ranks but 0: takes part in passes until rank 0 dismisses them. */
void serve_passes(gw_context *context);
void dismiss_team(const team *team);

#endif
