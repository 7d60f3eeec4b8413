/* One exact pass if the values fit in memory. If not, a pass for each of several moduli, and the
 * Chinese remainder theorem: a value so takes one limb however large the count grows. */
#include <string.h>

#include "count/crt.h"
#include "count/dense/dense.h"
#include "count/dense/digits.h"
#include "count/dense/pass.h"

/* A checkpoint's notes. For each finished pass follows its residue of each term. */
enum { ORIENTATION, IS_EXACT, PASSES_DONE, RESIDUES };

typedef struct counting {
    job *job;
    dense_plan plan;
    checkpoint *checkpoint;
    histogram *counts;
    schedule schedule;
    pass saved; /* where an exact checkpoint stands; no cells unless there is one */
} counting;

/* The entry that a term adds to, or NULL if its length is ruled out. */
static mpz_ptr entry_of_term(const counting *c, int longest_term, int term) {
    const board *board = c->plan.frame.board;
    if (!c->plan.tracks_length)
        return c->counts->entries->ways;
    int steps = board->max_steps - (term - longest_term) * board_length_stride(board);
    return board_allows_steps(board, steps) ? histogram_entry(c->counts, steps) : NULL;
}

/* Sets `value` to a term of the count. */
typedef void term_fn(const void *results, int term, mpz_t value);

static bool add_up(const counting *c, term_fn *read, const void *results) {
    const board *board = c->plan.frame.board;
    int longest_term = term_of_steps(board, board->max_steps);
    mpz_t value;
    mpz_init(value);
    histogram_reset(c->counts);
    c->job->ignores_limits = c->checkpoint != NULL;
    for (int term = 0; term < c->schedule.terms && job_running(c->job); term++) {
        mpz_ptr entry = entry_of_term(c, longest_term, term);
        if (entry) {
            read(results, term, value);
            mpz_add(entry, entry, value);
        }
    }
    mpz_clear(value);
    return !job_failed(c->job);
}

static bool resumes(const counting *c) {
    return c->checkpoint && c->checkpoint->resumes;
}

typedef struct exact_terms {
    const limb *values;
    size_t limbs;
} exact_terms;

static void read_exact(const void *results, int term, mpz_t value) {
    const exact_terms *terms = results;
    read_term(value, terms->values + (size_t)term * terms->limbs, terms->limbs);
}

/* False without a failure if the values outgrow their room. */
static bool count_exactly(const counting *c) {
    const limb words[RESIDUES] = {[ORIENTATION] = (limb)c->plan.orientation, [IS_EXACT] = true};
    pass p = {
        c->schedule, {true, 0, 1}, c->plan.most_limbs, c->plan.surely_fit, .progress_share = 1};
    if (resumes(c)) {
        p.resumes = c->saved.resumes;
        p.form = c->saved.form;
        p.top = c->saved.top;
    }
    const limb *values = pass_run(c->job, &p, (notes){c->checkpoint, words, RESIDUES, RESIDUES});
    return values && add_up(c, read_exact, &(exact_terms){values, p.form.limbs});
}

typedef struct residue_table {
    job *job;
    size_t passes, terms;
    limb *moduli, *residues, *column;
} residue_table;

static void read_residues(const void *results, int term, mpz_t value) {
    const residue_table *t = results;
    mpz_t period;
    mpz_init(period);
    for (size_t i = 0; i < t->passes; i++)
        t->column[i] = t->residues[i * t->terms + (size_t)term];
    solve_congruences(t->job, &(congruences){t->moduli, t->column, t->passes, NULL}, value, period);
    mpz_clear(period);
}

/* The first modulus is 2^64, which costs no reduction. */
static bool count_by_moduli(const counting *c, size_t done) {
    residue_table t = {c->job, c->plan.moduli, .terms = (size_t)c->schedule.terms};
    limb *words = NEW_ARRAY(c->job, limb, RESIDUES + t.passes * t.terms);
    t.moduli = NEW_ARRAY(c->job, limb, t.passes);
    t.column = NEW_ARRAY(c->job, limb, t.passes);
    if (job_failed(c->job))
        return false;
    t.residues = words + RESIDUES;
    t.moduli[0] = c->counts->request.modulus;
    for (size_t i = 1; i < t.passes && job_running(c->job); i++)
        t.moduli[i] = next_prime_modulus(t.moduli[i - 1]);
    words[ORIENTATION] = (limb)c->plan.orientation;
    for (; done < t.passes; done++) {
        pass p = {c->schedule,
                  {false, t.moduli[done], 1},
                  1,
                  .progress_start = (double)done / (double)t.passes,
                  .progress_share = 1 / (double)t.passes};
        if (resumes(c) && c->saved.resumes.end) {
            p.resumes = c->saved.resumes;
            c->checkpoint->limbs_to_fold = c->saved.form.limbs;
        } else if (resumes(c) &&
                   !(checkpoint_read(c->job, c->checkpoint, t.residues, done * t.terms) &&
                     pass_resume(c->job, c->checkpoint, &p))) {
            return false;
        }
        words[PASSES_DONE] = done;
        limb *values = pass_run(c->job, &p,
                                (notes){c->checkpoint, words, RESIDUES + done * t.terms, RESIDUES});
        if (!values)
            return false;
        memcpy(t.residues + done * t.terms, values, t.terms * sizeof *values);
        job_release(c->job, values);
    }
    return add_up(c, read_residues, &t);
}

/* Returns the passes that are done. Exact values that no longer fit in memory still serve the first
 * pass by moduli. */
static size_t follow_checkpoint(counting *c) {
    limb words[RESIDUES] = {0};
    count_request request = c->counts->request;
    checkpoint_read(c->job, c->checkpoint, words, RESIDUES);
    c->plan =
        plan_dense(c->job, c->plan.frame.board, request, (int)(words[ORIENTATION] % ORIENTATIONS));
    checkpoint_verify(c->job, c->checkpoint,
                      words[PASSES_DONE] < (words[IS_EXACT] ? 1 : c->plan.moduli) &&
                          !(words[IS_EXACT] && request.modular));
    c->saved = (pass){c->plan.schedule, .form.is_exact = true};
    c->plan.is_exact &= words[IS_EXACT] && pass_resume(c->job, c->checkpoint, &c->saved) &&
                        c->saved.form.limbs <= c->plan.most_limbs;
    return (size_t)words[PASSES_DONE];
}

bool count_dense(job *job, dense_plan plan, checkpoint *checkpoint, histogram *counts) {
    counting c = {job, plan, checkpoint, .counts = counts};
    size_t done = resumes(&c) ? follow_checkpoint(&c) : 0;
    job->activity = N_("counting");
    if (!begin_dense(job, &c.plan, &c.schedule) ||
        !afford_numbers(job, (double)counts->size, (double)c.plan.moduli * LIMB_BITS))
        return false;
    return (c.plan.is_exact && count_exactly(&c)) ||
           (!job_failed(job) && count_by_moduli(&c, done));
}
