/* The values of all states at one cell of a schedule. */
#ifndef GW_COUNT_DENSE_STATES_H
#define GW_COUNT_DENSE_STATES_H

#include "count/dense/kernel.h"

typedef struct sweep {
    job *job;
    const layout *layout;
    number_form form;
    size_t most_limbs; /* that exact values may grow to */
    bool surely_fit;   /* in those */
    bool is_kept;      /* for a checkpoint, so a limit must wait for the end of a block */

    int at; /* the values are those before this cell */
    bool is_transposed;
    limb top;      /* the bitwise or of their last limbs */
    window window; /* under way */
    bool *swept;   /* by block: it has passed that window already */
    limb *storage[LAYERS], *values[LAYERS];
    double progress_start, progress_share;
} sweep;

static inline size_t sweep_stride(const sweep *s) {
    return s->form.limbs * (size_t)s->layout->schedule->terms;
}

/* The run's block must be this rank's. */
static inline limb *sweep_run(const sweep *s, int layer, uint32_t key, bool is_full) {
    return s->values[layer] +
           run_offset(s->layout, layer, s->is_transposed, key, is_full) * sweep_stride(s);
}

/* The plugs that all of a block's masks have, outside the window under way. */
static inline uint32_t sweep_outside(const sweep *s, uint32_t block) {
    return s->window.low ? block : block << s->window.high;
}

static inline int sweep_threads(const sweep *s) {
    enum { THREADED_BYTES = 2 << 20 };
    size_t states = 0;
    for (int layer = 0; layer < LAYERS; layer++)
        states += s->values[layer] ? s->layout->offsets[layer].total : 0;
    bool is_large = states * sweep_stride(s) > THREADED_BYTES / sizeof(limb);
    return is_large ? (int)job_option(s->job, GW_OPTION_THREADS) : 1;
}

/* For work within a block, or on all at once. */
static inline bool sweep_goes_on(const sweep *s, job *worker) {
    return s->is_kept || job_running(worker);
}

#endif
