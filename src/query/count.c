/* Counting. The dense sweep's cost is known beforehand; those of listing and of the sparse sweep
 * are not. So these two get tries of growing effort, until one ends or the dense sweep is cheaper.
 */
#include <float.h>

#include "count/bound.h"
#include "count/dense/dense.h"
#include "count/monotone/monotone.h"
#include "count/sparse/sparse.h"
#include "query/query.h"
#include "search/search.h"

typedef struct race {
    job *job;
    histogram *counts;
    listing listing;
    uint64_t listed;
    sparse_plan sparse;
    bool lists, sweeps; /* who takes part */
} race;

static bool count_one(void *user, const gw_path *path) {
    race *r = user;
    mpz_ptr ways = histogram_entry(r->counts, (int64_t)path->steps);
    mpz_add_ui(ways, ways, 1);
    return ++r->listed != r->counts->request.up_to;
}

static bool try_listing(race *r, double effort) {
    const portfolio *team = &r->listing.team;
    outlet out = {team->job, team->board->problem, count_one, r};
    double budget = effort / NS_PER_ASSIGNMENT + 8.0 * team->board->size;
    return listing_run(&r->listing, budget < 1e18 ? (uint64_t)budget : UNLIMITED, deliver, &out) ||
           job_take_none(team->job);
}

/* Running out of memory only drops the sweep from the race. */
static bool try_sparse(race *r, double effort) {
    if (count_sparse(r->job, &r->sparse, effort / NS_PER_SPARSE_STATE, r->counts))
        return true;
    r->sweeps = r->job->status != GW_MEMORY_LIMIT;
    if (!r->sweeps)
        job_recover(r->job);
    return false;
}

/* Returns whether the count is done, or has failed. */
static bool run_race(race *r, const board *board, double last_effort) {
    job scope = job_nested(r->job);
    r->listing = (listing){.team = {&scope, board, .seed = 0}};
    bool done = false;
    double effort = FIRST_EFFORT;
    while (!done && effort < last_effort && (r->lists || r->sweeps)) {
        done = (r->lists && try_listing(r, 4 * effort)) || job_failed(&scope) ||
               (r->sweeps && try_sparse(r, effort)) || job_failed(r->job);
        effort *= EFFORT_GROWTH;
    }
    job_end(&scope);
    return done;
}

static void count_board(job *job, const board *board, histogram *counts) {
    count_request request = counts->request;
    race r = {job, counts, .sparse = plan_sparse(board, request.by_length), .lists = true,
              .sweeps = true};
    dense_plan dense = plan_dense(job, board, request);
    bool fits = dense_plan_fits(job, &dense);
    if (board->has_clues || (request.up_to && !fits)) {
        run_race(&r, board, DBL_MAX);
        return;
    }
    double sparse_time = r.sparse.states * NS_PER_SPARSE_STATE * board->usable;
    r.sweeps = sparse_time < 100 * dense.nanoseconds;
    r.lists = request.up_to || (!fits && (board->limits_length || board->has_required));
    if (run_race(&r, board, fits ? dense.nanoseconds / 16 : PROBING_EFFORT))
        return;
    if (fits ? !r.sweeps || dense.nanoseconds < sparse_time : dense.bytes < 4 * r.sparse.bytes)
        count_dense(job, &dense, counts);
    else if (job_afford(job, 2 * r.sparse.bytes, NARROWER_ADVICE))
        count_sparse(job, &r.sparse, DBL_MAX, counts);
}

gw_tally *count_paths(job *job, const gw_problem *problem, count_request request) {
    struct job scope = job_nested(job);
    prepared prepared;
    histogram counts = {0};
    if (!prepare(&scope, problem, &prepared)) {
        if (job_take_none(&scope))
            histogram_init(&scope, &counts, request, 0, 0);
    } else if (prepared.kind == BOARD) {
        if (histogram_init(&scope, &counts, request, prepared.board.min_steps,
                           prepared.board.max_steps))
            count_board(&scope, &prepared.board, &counts);
    } else {
        /* A single cell is a journey without legs. */
        int64_t steps = (int64_t)prepared.journey.steps;
        if (histogram_init(&scope, &counts, request, steps, steps))
            count_monotone(&scope, &prepared.journey, &counts);
    }
    gw_tally *tally = job_failed(&scope) ? NULL : tally_of(&scope, &counts);
    histogram_clear(&counts);
    job_end(&scope);
    return tally;
}

gw_status gw_count(gw_context *context, const gw_problem *problem, gw_tally **tally) {
    job job = job_begin(context);
    uint64_t modulus = job_option(&job, GW_OPTION_MODULUS);
    count_request request = {.modular = modulus != 0,
                             .by_length = job_option(&job, GW_OPTION_BY_LENGTH),
                             .modulus = modulus == GW_MODULUS_2_64 ? 0 : modulus,
                             .up_to = job_option(&job, GW_OPTION_UP_TO)};
    *tally = NULL;
    if (request.up_to && (request.modular || request.by_length))
        job_fail(&job, GW_BAD_ARGUMENT, "a count that stops early has no modulus and no lengths");
    else
        *tally = count_paths(&job, problem, request);
    return job_end(&job);
}

uint64_t bound_paths(job *job, const gw_problem *problem) {
    prepared prepared;
    if (!prepare(job, problem, &prepared)) {
        job_take_none(job);
        return 1;
    }
    if (prepared.kind == BOARD)
        return board_bits(&prepared.board);
    return monotone_bits((uint64_t)(problem->goal.row - problem->start.row),
                         (uint64_t)(problem->goal.col - problem->start.col));
}

gw_status gw_count_bound(gw_context *context, const gw_problem *problem, uint64_t *bits) {
    job job = job_begin(context);
    *bits = bound_paths(&job, problem);
    return job_end(&job);
}
