/* The sweep that keeps only the states that occur. */
#include "count/sparse/sparse.h"

#include "count/graph/network.h"
#include "engines/aiming.h"

static const double NS_PER_STATE = 50, MOST_OVERESTIMATE = 30;
enum { TABLES_FOR_COUNTING = 2, NARROW = 5 };
enum { FEW_PATHS = 100 }; /* which search lists sooner than a sweep with many fields ends */

static sparse_plan plan_for(const instance *instance, const request *request) {
    return plan_sparse(&instance->board, request->counts && request->counts->request.by_length);
}

/* The graph sweep is quicker where it applies, and search on all but narrow boards with counts. */
static bool helps_to_find(const board *board) {
    return board->features & ~(unsigned)NETWORK_FEATURES &&
           (!board_has(board, FEATURE_COUNTS | FEATURE_STOPS) ||
            MIN(board->rows, board->cols) <= NARROW);
}

/* Counts and stops in the key multiply the states beyond any estimate, or leave next to none. */
static estimate estimate_work(job *job, const instance *instance, const request *request) {
    (void)job;
    const board *board = &instance->board;
    if (request->question & (ASK_ANY | ASK_BEST))
        return (estimate){.effort = UNBOUNDED, .patience = helps_to_find(board) ? UNBOUNDED : 0};
    uint64_t up_to = request->counts ? request->counts->request.up_to : 0;
    if (up_to && up_to <= FEW_PATHS && board_has(board, FEATURE_APART | FEATURE_STOPS))
        return (estimate){.effort = UNBOUNDED, .patience = 0};
    if (board_has(board, FEATURE_COUNTS | FEATURE_STOPS))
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

/* Lengths in the key multiply the states, so it first seeks the best of all paths. */
static bool find(job *job, const board *board, const request *request, double states) {
    aim aim = request->record                       ? request->record->aim
              : board_has(board, FEATURE_MIN_STEPS) ? LONGEST
                                                    : SHORTEST;
    struct board loose = *board;
    if (!board_has(board, FEATURE_MONOTONE | FEATURE_STOPS))
        loose.features &= ~(unsigned)FEATURE_STEPS;
    sparse_plan plan = plan_sparse(&loose, false);
    struct job scope = job_nested(job);
    route found;
    bool finished = plan.states * board->usable < states * MOST_OVERESTIMATE &&
                    route_init(&scope, board, &found) &&
                    best_sparse(&scope, &plan, states, aim, &found);
    if (finished && !board_allows_steps(board, found.steps)) {
        plan.frame.board = board;
        finished = aim * (found.steps - board->min_steps) < 0
                       ? job_fail_plainly(&scope, GW_NONE)
                       : best_sparse(&scope, &plan, states, aim, &found);
    }
    if (finished)
        pass_on_best(request, &found);
    job_end(&scope);
    return finished;
}

static bool run(job *job, const instance *instance, const request *request, double effort,
                void **state) {
    (void)state;
    double states = effort / NS_PER_STATE;
    if (request->question & (ASK_ANY | ASK_BEST))
        return !is_search_alone(request, instance->board.usable, effort) &&
               find(job, &instance->board, request, states);
    sparse_plan plan = plan_for(instance, request);
    /* A checkpoint of a mere try would bind the next run to this engine. */
    checkpoint *checkpoint = effort == UNBOUNDED ? request->checkpoint : NULL;
    return request->counts ? count_sparse(job, &plan, states, checkpoint, request->counts)
                           : sample_sparse(job, &plan, states, request->samples, request->receive,
                                           request->user);
}

const engine SPARSE_ENGINE = {
    .name = "sparse-sweep",
    .form = AS_BOARD,
    .questions = ASK_ANY | ASK_BEST | ASK_COUNT | ASK_SAMPLE,
    .features = FEATURE_MONOTONE | FEATURE_STEPS | FEATURE_COUNTS | FEATURE_REQUIRED |
                FEATURE_UNPINNED | FEATURE_STOPS | FEATURE_APART,
    .saver = BY_SPARSE_SWEEP,
    .estimate = estimate_work,
    .run = run,
};
