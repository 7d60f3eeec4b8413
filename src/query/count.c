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

typedef struct lister {
    census *census;
    uint64_t paths;
} lister;

static bool count_one(void *user, const gw_path *path) {
    lister *l = user;
    mpz_ptr ways = census_entry(l->census, (int64_t)path->steps);
    mpz_add_ui(ways, ways, 1);
    return ++l->paths != l->census->request.up_to;
}

static bool count_by_listing(job *job, const board *board, double effort, census *census) {
    struct job scope = job_nested(job);
    lister l = {census, 0};
    outlet out = {&scope, board->problem, count_one, &l};
    double budget = effort / NS_PER_ASSIGNMENT + 8.0 * board->size;
    bool finished =
        search_all(&scope, board, budget < 1e18 ? (uint64_t)budget : UNLIMITED, deliver, &out);
    finished |= job_take_none(&scope);
    job_end(&scope);
    if (!finished)
        census_reset(census);
    return finished;
}

/* Running out of memory only drops the sweep from the race. */
static bool try_sparse(job *job, const sparse_plan *plan, double effort, census *census,
                       bool *in_race) {
    if (!*in_race || job_failed(job))
        return false;
    if (count_sparse(job, plan, effort / NS_PER_SPARSE_STATE, census))
        return true;
    *in_race = job->status != GW_MEMORY_LIMIT;
    if (!*in_race)
        job_recover(job);
    return false;
}

/* For counts of lines, and for up-to on boards beyond the dense sweep. */
static void race_listing(job *job, const board *board, const sparse_plan *sparse, census *census) {
    bool sweeps = true;
    double effort = FIRST_EFFORT * (board->has_clues || census->request.up_to ? 16 : 1);
    while (!count_by_listing(job, board, sweeps ? effort : DBL_MAX, census) &&
           !try_sparse(job, sparse, effort, census, &sweeps) && !job_failed(job))
        effort *= EFFORT_GROWTH;
}

static void count_board(job *job, const board *board, census *census) {
    count_request request = census->request;
    sparse_plan sparse = plan_sparse(board, request.by_length);
    if (board->has_clues) {
        race_listing(job, board, &sparse, census);
        return;
    }
    dense_plan dense = plan_dense(job, board, request);
    bool fits = dense_plan_fits(job, &dense);
    if (request.up_to && !fits) {
        race_listing(job, board, &sparse, census);
        return;
    }
    double sparse_time = sparse.states * NS_PER_SPARSE_STATE * board->usable;
    bool sweeps = sparse_time < 100 * dense.nanoseconds;
    bool lists = request.up_to || (!fits && (board->limits_length || board->has_required));
    double last_effort = fits ? dense.nanoseconds / 8 : PROBING_EFFORT;
    for (double effort = FIRST_EFFORT; effort < last_effort;
         effort *= EFFORT_GROWTH) // NOLINT(cert-flp30-c)
        if ((lists && count_by_listing(job, board, effort, census)) ||
            try_sparse(job, &sparse, effort, census, &sweeps) || job_failed(job))
            return;
    if (fits ? !sweeps || dense.nanoseconds < sparse_time : dense.bytes < 4 * sparse.bytes)
        count_dense(job, &dense, census);
    else if (job_afford(job, 2 * sparse.bytes, "a narrower or more blocked board needs less"))
        count_sparse(job, &sparse, DBL_MAX, census);
}

gw_tally *count_paths(job *job, const gw_problem *problem, count_request request) {
    struct job scope = job_nested(job);
    prepared prepared;
    census census = {0};
    if (!prepare(&scope, problem, &prepared)) {
        if (job_take_none(&scope))
            census_init(&scope, &census, request, 0, 0);
    } else if (prepared.kind == BOARD) {
        if (census_init(&scope, &census, request, prepared.board.min_steps,
                        prepared.board.max_steps))
            count_board(&scope, &prepared.board, &census);
    } else {
        /* A single cell is a journey without legs. */
        int64_t steps = (int64_t)prepared.journey.steps;
        if (census_init(&scope, &census, request, steps, steps))
            count_monotone(&scope, &prepared.journey, &census);
    }
    gw_tally *tally = job_failed(&scope) ? NULL : tally_of(&scope, &census);
    census_clear(&census);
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

gw_status gw_count_bound(gw_context *context, const gw_problem *problem, uint64_t *bits) {
    job job = job_begin(context);
    prepared prepared;
    *bits = 1;
    if (!prepare(&job, problem, &prepared))
        job_take_none(&job);
    else if (prepared.kind == BOARD)
        *bits = board_bits(&prepared.board);
    else
        *bits = monotone_bits((uint64_t)(problem->goal.row - problem->start.row),
                              (uint64_t)(problem->goal.col - problem->start.col));
    return job_end(&job);
}
