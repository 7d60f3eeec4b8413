#include "count/dense/digits.h"

#include "base/parallel.h"

enum { BATCH_LIMBS = 1 << 17 };

/* Each cell may double a value, and each free end may lie in any of them. */
int bits_of_growth(const schedule *schedule, int cells) {
    unsigned placings = 1 + (schedule->free_ends > 0 ? (unsigned)cells : 0) +
                        (schedule->free_ends > 1 ? (unsigned)(cells * (cells - 1) / 2) : 0);
    return cells + (placings > 1 ? 32 - __builtin_clz(placings - 1) : 0);
}

int carry_period(const schedule *schedule) {
    int cells = 1;
    while (RADIX_BITS + bits_of_growth(schedule, cells + 1) < LIMB_BITS)
        cells++;
    return cells;
}

/* Terms from `first` up to `end`, which threads take a batch at a time. */
typedef struct widening {
    const sweep *sweep;
    limb *values;
    size_t first, end;
    atomic_size_t taken;
} widening;

static inline void widen_terms(limb *values, size_t limbs, size_t first, size_t end) {
    for (size_t term = end; term-- > first;) {
        const limb *from = values + term * limbs;
        limb *to = values + term * (limbs + 1), last = from[limbs - 1];
        to[limbs] = last >> RADIX_BITS;
        to[limbs - 1] = last & (((limb)1 << RADIX_BITS) - 1);
        for (size_t i = limbs - 1; i-- > 0;)
            to[i] = from[i];
    }
}

static void take_batches(job *job, int worker, void *shared) {
    (void)worker;
    widening *w = shared;
    size_t limbs = w->sweep->form.limbs, batch = BATCH_LIMBS / limbs + 1;
    for (size_t first; sweep_goes_on(w->sweep, job) &&
                       (first = w->first + atomic_fetch_add(&w->taken, batch)) < w->end;) {
        size_t end = MIN(first + batch, w->end);
        if (limbs == 1)
            widen_terms(w->values, 1, first, end);
        else if (limbs == 2)
            widen_terms(w->values, 2, first, end);
        else if (limbs == 3)
            widen_terms(w->values, 3, first, end);
        else
            widen_terms(w->values, limbs, first, end);
    }
}

/* The terms that move clear of all the rest can do so in any order. */
void add_limb(sweep *s) {
    size_t limbs = s->form.limbs;
    for (int layer = 0; layer < LAYERS; layer++) {
        size_t end = s->layout->offsets[layer].total * (size_t)s->layout->schedule->terms;
        while (s->values[layer] && end > BATCH_LIMBS && !job_failed(s->job)) {
            widening w = {s, s->values[layer], end - end / (limbs + 1), end, 0};
            if (w.first == end)
                break;
            run_workers(s->job, sweep_threads(s), take_batches, &w);
            end = w.first;
        }
        if (s->values[layer] && !job_failed(s->job))
            widen_terms(s->values[layer], limbs, 0, end);
    }
    s->form.limbs++;
}

void read_term(mpz_t value, const limb *term, size_t limbs) {
    limb *out = mpz_limbs_write(value, (mp_size_t)limbs + 2);
    double_limb pending = 0;
    mp_size_t size = 0;
    for (size_t i = 0, shift = 0; i < limbs; i++) {
        pending += (double_limb)term[i] << shift;
        shift += RADIX_BITS;
        if (shift >= LIMB_BITS) {
            out[size++] = (limb)pending;
            pending >>= LIMB_BITS;
            shift -= LIMB_BITS;
        }
    }
    out[size++] = (limb)pending;
    out[size++] = (limb)(pending >> LIMB_BITS);
    mpz_limbs_finish(value, size);
}
