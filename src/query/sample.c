/* Sampling: by the sparse sweep, or from a list of all paths where the rules leave few. */
#include <float.h>
#include <string.h>

#include "base/buffer.h"
#include "base/vector.h"
#include "count/monotone/monotone.h"
#include "count/sparse/sparse.h"
#include "query/query.h"
#include "search/monotone.h"
#include "search/search.h"

typedef struct archive {
    buffer moves; /* every path's, each ended by a zero */
    ints starts;
} archive;

static bool archive_route(void *user, const route *route) {
    archive *all = user;
    if (all->moves.length > INT32_MAX)
        return job_fail(all->moves.job, GW_MEMORY_LIMIT, "there are too many paths to list");
    ints_push(all->moves.job, &all->starts, (int)all->moves.length);
    buffer_append(&all->moves, route->moves, (size_t)route->steps);
    buffer_append(&all->moves, "", 1);
    return !job_failed(all->moves.job);
}

static bool sample_by_listing(const board *board, double effort, uint64_t count, outlet *out) {
    job scope = job_nested(out->job);
    archive all = {.moves = {.job = &scope}};
    listing list = {.team = {&scope, board, .seed = 0}};
    bool listed = listing_run(&list, (uint64_t)(effort / NS_PER_ASSIGNMENT), archive_route, &all);
    for (; listed && count > 0; count--) {
        char *moves =
            all.moves.bytes + all.starts.items[rng_below(&scope.context->random, all.starts.count)];
        if (!deliver(out, &(route){moves, (int)strlen(moves)}))
            break;
    }
    job_end(&scope);
    return listed;
}

static void sample_board(job *job, const board *board, uint64_t count, outlet *out) {
    sparse_plan plan = plan_sparse(board, false);
    bool few_paths = board->has_clues || board->limits_length || board->has_required;
    double effort = FIRST_EFFORT;
    /* Without counts the sweep can be sized, so the race is only a quick look. */
    while (board->has_clues || effort < PROBING_EFFORT) {
        if (sample_sparse(job, &plan, effort / NS_PER_SPARSE_STATE, count, deliver, out) ||
            job_failed(job) || (few_paths && sample_by_listing(board, effort, count, out)) ||
            job_failed(job))
            return;
        effort *= EFFORT_GROWTH;
    }
    if (job_afford(job, plan.bytes * sampling_tables(&plan) / 2, NARROWER_ADVICE))
        sample_sparse(job, &plan, DBL_MAX, count, deliver, out);
}

static bool stop_at_once(void *user, const route *route) {
    (void)user;
    (void)route;
    return false;
}

gw_status gw_sample(gw_context *context, const gw_problem *problem, uint64_t count,
                    gw_path_fn *receive, void *user) {
    job job = job_begin(context);
    outlet out = {&job, problem, receive, user};
    prepared prepared;
    if (!prepare(&job, problem, &prepared))
        return job_end(&job);
    if (prepared.kind == BOARD)
        sample_board(&job, &prepared.board, count, &out);
    else if (prepared.kind == SINGLE_CELL ||
             list_monotone(&job, &prepared.journey, RIGHT, stop_at_once, NULL))
        sample_monotone(&job, &prepared.journey, count, deliver, &out);
    return job_end(&job);
}
