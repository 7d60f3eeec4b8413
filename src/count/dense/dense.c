/* Sweeps modulo a few primes at a time, and rebuilds the exact count by the Chinese remainder
 * theorem. A state so takes a fixed, small space however large the count grows. */
#include "count/dense/dense.h"

#include "count/crt.h"
#include "count/dense/sweep.h"

/* What the passes have found: for each entry of the histogram, a residue for each modulus. */
typedef struct results {
    limb *moduli, *residues;
    size_t count; /* of moduli */
} results;

/* `terms` are by the number of unused cells, so the longest paths come first. */
static void store_terms(const dense_plan *plan, const histogram *counts, const limb *terms,
                        results *found, size_t index) {
    const board *board = plan->frame.board;
    int lengths = plan->tracks_length ? (board->max_steps - board->min_steps) / 2 + 1 : 1;
    for (int i = 0; i < MIN(lengths, plan->terms); i++) {
        limb *sum =
            &found->residues[(counts->request.by_length ? (size_t)i : 0) * found->count + index];
        *sum = add_mod(*sum, terms[plan->terms - 1 - i], found->moduli[index]);
    }
}

static void rebuild(job *job, const results *found, histogram *counts) {
    mpz_t period;
    mpz_init(period);
    for (size_t i = 0; i < counts->size && !job_failed(job); i++) {
        congruences system = {found->moduli, found->residues + i * found->count, found->count,
                              NULL};
        solve_congruences(job, &system, counts->entries[i].ways, period);
    }
    mpz_clear(period);
}

bool count_dense(job *job, const dense_plan *plan, histogram *counts) {
    const char *advice = dense_advice(plan);
    if (!job_afford(job, plan->bytes, advice) ||
        !afford_numbers(job, (double)counts->size, (double)plan->moduli * LIMB_BITS))
        return false;
    if (plan->frame.cols > MAX_WIDTH)
        return job_fail(job, GW_MEMORY_LIMIT, "the board is too wide to count on; %s",
                        tr(job, advice));
    job->activity = N_("counting");
    job_count(job, COUNTER_DENSE_STATES,
              (uint64_t)MAX(plan->states[1], MAX(plan->states[0], plan->states[2])));
    size_t lanes = (size_t)plan->lanes;
    results found = {.count = ((size_t)plan->moduli + lanes - 1) / lanes * lanes};
    found.moduli = NEW_ARRAY(job, limb, found.count);
    found.residues = NEW_ARRAY(job, limb, found.count * counts->size);
    limb *terms = NEW_ARRAY(job, limb, plan->lanes * plan->terms), prime = 0;
    dense_sweep *sweep = dense_sweep_new(job, plan);
    for (size_t used = 0; used < found.count && !job_failed(job); used += lanes) {
        for (size_t lane = 0; lane < lanes; lane++)
            found.moduli[used + lane] = counts->request.modular
                                            ? counts->request.modulus
                                            : (prime = next_prime_modulus(prime));
        if (dense_sweep_run(sweep, found.moduli + used, terms))
            for (size_t lane = 0; lane < lanes; lane++)
                store_terms(plan, counts, terms + lane, &found, used + lane);
    }
    rebuild(job, &found, counts);
    return !job_failed(job);
}
