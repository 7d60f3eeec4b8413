/* The sweep that keeps only the states that occur. */
#include "count/sparse/sparse.h"

#include "count/graph/network.h"
#include "engines/aiming.h"

static const double NS_PER_STATE = 50, MOST_OVERESTIMATE = 30;
enum {
    TABLES_FOR_COUNTING = 2,
    NARROW = 5,
    NARROW_FOR_STOPS = 12,
    BEAM_GROWTH = 4,
    NARROWEST_BEAM = 24
};
enum { FEW_PATHS = 100 }; /* which search lists sooner than a sweep with many fields ends */

static sparse_plan plan_for(const instance *instance, const request *request) {
    return plan_sparse(&instance->board, request->counts && request->counts->request.by_length);
}

/* The graph sweep is quicker where it applies, and search on all but narrow boards with counts or
 * stops. Search is slow to see that stops cut each other off, unless they fill the board. */
static bool helps_to_find(const board *board, const request *request) {
    bool is_tight = board_has(board, FEATURE_COUNTS) || board_is_full(board);
    return board->features & ~(unsigned)NETWORK_FEATURES &&
           (request->incumbent || !board_has(board, FEATURE_COUNTS | FEATURE_STOPS) ||
            MIN(board->rows, board->cols) <= (is_tight ? NARROW : NARROW_FOR_STOPS));
}

/* Counters and stops in the key multiply the states beyond any estimate, or leave next to none. */
static estimate estimate_work(job *job, const instance *instance, const request *request) {
    (void)job;
    const board *board = &instance->board;
    if (request->question == ASK_ANY || request->incumbent)
        return (estimate){.effort = UNBOUNDED,
                          .patience =
                              request->question == ASK_BEST_WEIGHT || helps_to_find(board, request)
                                  ? UNBOUNDED
                                  : 0};
    uint64_t up_to = request->counts ? request->counts->request.up_to : 0;
    if (up_to && up_to <= FEW_PATHS &&
        board_has(board, FEATURE_APART | FEATURE_STOPS | FEATURE_AMONG))
        return (estimate){.effort = UNBOUNDED, .patience = 0};
    if (board_has(board, FEATURE_COUNTS | FEATURE_STOPS | FEATURE_QUOTAS | FEATURE_TOTAL))
        return (estimate){.effort = UNBOUNDED, .patience = UNBOUNDED};
    sparse_plan plan = plan_for(instance, request);
    double tables = request->counts ? TABLES_FOR_COUNTING : sampling_tables(&plan) / 2.0;
    bool has_every_state = !(board->features & ~(unsigned)(FEATURE_OTHER_ENDS | FEATURE_UNPINNED));
    return (estimate){.effort = plan.states * NS_PER_STATE * board->usable,
                      .bytes = plan.bytes * tables,
                      .is_rough = !has_every_state,
                      .patience = up_to ? UNBOUNDED : QUICK_LOOK,
                      .advice = NARROWER_ADVICE};
}

static bool sweep_for_best(job *job, const sparse_plan *plan, best_request request,
                           incumbent *incumbent, route *found) {
    int64_t bound = 0;
    request.target = incumbent_target(incumbent);
    if (!best_sparse(job, plan, request, found, &bound))
        return false;
    incumbent_limit(incumbent, bound);
    if (found->steps)
        incumbent_offer(incumbent, found);
    return true;
}

/* Lengths in the key multiply the states, so it first seeks the best of all paths. */
static void improve(job *job, incumbent *incumbent, double effort) {
    const board *board = incumbent->board;
    struct board loose = *board;
    if (!board_has(board, FEATURE_MONOTONE | FEATURE_STOPS))
        loose.features &= ~(unsigned)FEATURE_STEPS;
    sparse_plan plan = plan_sparse(&loose, false);
    best_request request = {incumbent->weights, incumbent->aim, .budget = effort / NS_PER_STATE};
    relaxation guide;
    route found;
    demands demands;
    if (demands_init(job, board,
                     incumbent->aim == MAXIMISE || !is_by_length(incumbent) ? FEATURE_APART : 0,
                     &demands) &&
        relaxation_init(job, plan.frame, request.weights, request.aim, &demands,
                        incumbent_target(incumbent), effort / 2, &guide)) {
        incumbent_limit(incumbent, guide.bound);
        request.guide = plan.frame.cols <= WIDEST_GUIDED ? &guide : NULL;
    }
    if (incumbent_is_settled(incumbent) || !route_init(job, board, &found) ||
        (!request.guide && plan.states * board->usable >= request.budget * MOST_OVERESTIMATE))
        return;
    /* Narrow beams first, while they find better paths: the target decides how many states stay. */
    best_request narrow = request;
    narrow.budget = (double)NARROWEST_BEAM * board->size;
    while (request.guide && narrow.budget * BEAM_GROWTH < request.budget &&
           sweep_for_best(job, &plan, narrow, incumbent, &found) && found.steps &&
           !incumbent_is_settled(incumbent))
        narrow.budget *= BEAM_GROWTH;
    if (!incumbent_is_settled(incumbent) &&
        sweep_for_best(job, &plan, request, incumbent, &found) && found.steps &&
        !board_allows_steps(board, found.steps) && !incumbent_is_settled(incumbent)) {
        plan.frame.board = board;
        sweep_for_best(job, &plan, request, incumbent, &found);
    }
}

static bool find(job *job, const board *board, const request *request, double effort) {
    struct job scope = job_nested(job);
    incumbent own,
        *incumbent = incumbent_for(&scope, board, request,
                                   board_has(board, FEATURE_MIN_STEPS) ? MAXIMISE : MINIMISE, &own);
    if (incumbent)
        improve(&scope, incumbent, effort);
    bool finished = incumbent && conclude_incumbent(&scope, request, incumbent);
    job_end(&scope);
    return finished;
}

static bool run(job *job, const instance *instance, const request *request, double effort,
                void **state) {
    if (request->question == ASK_BEST_WEIGHT && effort < QUICK_LOOK) {
        /* A guided sweep takes only what it needs, so one turn replaces all the short ones. */
        if (*state)
            return false;
        *state = request->incumbent;
        effort = QUICK_LOOK;
    }
    double states = effort / NS_PER_STATE;
    if (request->question == ASK_ANY || request->incumbent)
        return !is_search_alone(request, instance->board.usable, effort) &&
               find(job, &instance->board, request, effort);
    sparse_plan plan = plan_for(instance, request);
    /* A checkpoint of a mere try would bind the next run to this engine. */
    checkpoint *checkpoint = effort == UNBOUNDED ? request->checkpoint : NULL;
    if (!request->counts)
        return sample_sparse(job, &plan, states, request->samples, request->receive, request->user);
    sparse_count *progress = *state;
    bool finished = count_sparse(job, &plan, states, checkpoint, request->counts, &progress);
    *state = progress;
    return finished;
}

const engine SPARSE_ENGINE = {
    .name = "sparse-sweep",
    .form = AS_BOARD,
    .questions = ASK_ANY | ASK_BEST | ASK_BEST_WEIGHT | ASK_COUNT | ASK_SAMPLE,
    .features = FEATURE_ALL,
    .saver = BY_SPARSE_SWEEP,
    .estimate = estimate_work,
    .run = run,
};
