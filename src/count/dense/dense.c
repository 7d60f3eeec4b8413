/* Sweeps modulo a few primes at a time, and rebuilds the exact count by the Chinese remainder
 * theorem. A state so takes a fixed, small space however large the count grows. */
#include "count/dense/sweep.h"

typedef struct reconstruction {
    mpz_t product; /* of the moduli so far */
    mpz_t prime, inverse;
} reconstruction;

/* The primes above 2^62, so each is worth 62 bits and the sum of two residues fits 63. */
static limb next_modulus(reconstruction *r) {
    mpz_nextprime(r->prime, r->prime);
    return mpz_get_ui(r->prime);
}

/* Makes the census right modulo one more number. `residues` are by unused cells. */
static void absorb(reconstruction *r, const dense_plan *plan, census *census, const limb *residues,
                   limb modulus) {
    const board *board = plan->frame.board;
    bool first = mpz_cmp_ui(r->product, 1) == 0;
    set_modulus(r->inverse, modulus);
    mpz_invert(r->inverse, r->product, r->inverse);
    int lengths = plan->tracks_length ? (board->max_steps - board->min_steps) / 2 + 1 : 1;
    limb residue = 0;
    for (int i = 0; i < MIN(lengths, plan->terms); i++) {
        residue = add_mod(residue, residues[plan->terms - 1 - i], modulus);
        if (!census->request.by_length && i + 1 < MIN(lengths, plan->terms))
            continue;
        mpz_ptr ways = census_entry(census, board->min_steps + 2 * i);
        limb known = first ? 0 : mpz_fdiv_ui(ways, modulus);
        limb missing = known ? add_mod(residue, modulus - known, modulus) : residue;
        mpz_addmul_ui(ways, r->product, multiply_mod(missing, mpz_get_ui(r->inverse), modulus));
        residue = 0;
    }
    mpz_mul_ui(r->product, r->product, modulus);
}

bool count_dense(job *job, const dense_plan *plan, census *census) {
    const char *advice = plan->terms > 1
                             ? "counting without lengths or a rule on steps needs far less"
                             : NARROWER_ADVICE;
    if (!job_afford(job, plan->bytes, advice) ||
        !afford_numbers(job, (double)census->size, (double)plan->moduli * GMP_NUMB_BITS))
        return false;
    if (plan->frame.cols > MAX_WIDTH)
        return job_fail(job, GW_MEMORY_LIMIT, "the board is too wide to count on; %s", advice);
    job->activity = "counting";
    census_reset(census);
    job_count(job, COUNTER_DENSE_STATES,
              (uint64_t)MAX(plan->states[1], MAX(plan->states[0], plan->states[2])));
    dense_sweep *sweep = dense_sweep_new(job, plan);
    limb *residues = NEW_ARRAY(job, limb, plan->lanes * plan->terms);
    reconstruction r;
    mpz_inits(r.product, r.prime, r.inverse, NULL);
    mpz_set_ui(r.product, 1);
    mpz_setbit(r.prime, 62);
    for (int used = 0; sweep && residues && used < plan->moduli; used += plan->lanes) {
        limb moduli[MAX_LANES] = {census->request.modulus};
        for (int lane = 0; lane < plan->lanes && !census->request.modular; lane++)
            moduli[lane] = next_modulus(&r);
        if (!dense_sweep_run(sweep, moduli, residues))
            break;
        for (int lane = 0; lane < plan->lanes; lane++)
            absorb(&r, plan, census, residues + lane, moduli[lane]);
    }
    mpz_clears(r.product, r.prime, r.inverse, NULL);
    return !job_failed(job);
}
