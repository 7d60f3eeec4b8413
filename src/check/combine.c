/* Counts that are split by moduli: which moduli to use, and the count that their residues give. */
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

#include "count/crt.h"
#include "format/residues.h"
#include "query/query.h"

gw_status gw_plan_moduli(gw_context *context, const gw_problem *problem, uint64_t **moduli,
                         size_t *count) {
    job job = job_begin(context);
    job.activity = N_("finding primes");
    *count = (size_t)((bound_paths(&job, problem) + PRIME_BITS - 1) / PRIME_BITS + 1);
    *moduli = job_alloc_result(&job, *count, sizeof **moduli);
    for (size_t i = 0; i < *count && *moduli && job_running(&job); i++) {
        (*moduli)[i] = next_prime_modulus(i ? (*moduli)[i - 1] : 0);
        job.done = (double)i / (double)*count;
    }
    if (job_failed(&job)) {
        free(*moduli);
        *moduli = NULL;
        *count = 0;
    }
    return job_end(&job);
}

void gw_moduli_free(uint64_t *moduli) {
    free(moduli);
}

static int compare_steps(const void *left, const void *right) {
    int64_t a = ((const residue *)left)->steps, b = ((const residue *)right)->steps;
    return (a > b) - (a < b);
}

/* The results that still told something new once the bound was covered. */
static size_t count_spares(const limb *gains, size_t count, uint64_t bits) {
    size_t spares = 0;
    mpf_t known, gain;
    mpf_init2(known, 2 * LIMB_BITS);
    mpf_init2(gain, 2 * LIMB_BITS);
    mpf_set_ui(known, 1);
    mpf_div_2exp(known, known, (mp_bitcnt_t)bits);
    mpz_t factor;
    mpz_init(factor);
    for (size_t i = 0; i < count; i++) {
        spares += gains[i] != 1 && mpf_cmp_ui(known, 1) >= 0;
        set_modulus(factor, gains[i]);
        mpf_set_z(gain, factor);
        mpf_mul(known, known, gain);
    }
    mpz_clear(factor);
    mpf_clears(known, gain, NULL);
    return spares;
}

typedef struct combiner {
    job *job;
    const gw_residues *set;
    limb *moduli, *residues, *gains; /* by result */
    length_count *counts;            /* the total, then by rising length */
    size_t count;
} combiner;

/* A wrong residue almost always throws the value past the bound once there is a spare. */
static void rebuild(combiner *c, int64_t steps) {
    length_count *entry = &c->counts[c->count++];
    mpz_t period;
    mpz_inits(entry->ways, period, NULL);
    entry->steps = steps;
    congruences system = {c->moduli, c->residues, c->set->results, c->gains};
    if (!solve_congruences(c->job, &system, entry->ways, period) ||
        mpz_sizeinbase(entry->ways, 2) > c->set->bits)
        job_fail(c->job, GW_WRONG, "the results contradict each other, so at least one is wrong");
    else if (mpz_sizeinbase(period, 2) <= c->set->bits)
        job_fail(c->job, GW_BAD_ARGUMENT,
                 "too few moduli to be certain: they cover %zu of %" PRIu64
                 " bits; see 'count --moduli'",
                 mpz_sizeinbase(period, 2) - 1, c->set->bits);
    mpz_clear(period);
}

/* A result leaves out the lengths whose residue is 0. */
static void rebuild_all(combiner *c, residue *sorted) {
    const gw_residues *set = c->set;
    memcpy(sorted, set->items, set->count * sizeof *sorted);
    qsort(sorted, set->count, sizeof *sorted, compare_steps);
    for (size_t i = 0; i < set->count && job_running(c->job);) {
        int64_t steps = sorted[i].steps;
        memset(c->residues, 0, set->results * sizeof *c->residues);
        for (; i < set->count && sorted[i].steps == steps; i++) {
            c->moduli[sorted[i].result] = sorted[i].modulus;
            c->residues[sorted[i].result] = sorted[i].value;
        }
        rebuild(c, steps);
    }
}

gw_status gw_combine(gw_context *context, const gw_residues *residues, gw_tally **tally) {
    job job = job_begin(context);
    job.activity = N_("combining");
    *tally = NULL;
    if (residues->results == 0)
        job_fail(&job, GW_BAD_ARGUMENT, "there are no results to combine");
    combiner c = {.job = &job, .set = residues};
    c.moduli = NEW_ARRAY(&job, limb, residues->results);
    c.residues = NEW_ARRAY(&job, limb, residues->results);
    c.gains = NEW_ARRAY(&job, limb, residues->results);
    c.counts = NEW_ARRAY(&job, length_count, residues->count - residues->results + 1);
    residue *sorted = NEW_ARRAY(&job, residue, residues->count);
    if (!job_failed(&job))
        rebuild_all(&c, sorted);
    if (!job_failed(&job))
        *tally = tally_new(&job, c.counts[0].ways, c.counts + 1, c.count - 1);
    if (*tally) {
        (*tally)->request.by_length = residues->by_length;
        (*tally)->combined = true;
        (*tally)->spares = count_spares(c.gains, residues->results, residues->bits);
    }
    while (c.count > 0)
        mpz_clear(c.counts[--c.count].ways);
    return job_end(&job);
}
