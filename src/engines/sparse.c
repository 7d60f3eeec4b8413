/* The sweep that keeps only the states that occur. */
#include "count/sparse/sparse.h"

#include "engines/engine.h"

static const double NS_PER_STATE = 50;
enum { TABLES_FOR_COUNTING = 2 };
enum { FEW_PATHS = 100 }; /* which search lists sooner than a sweep with many fields ends */

static sparse_plan plan_for(const instance *instance, const request *request) {
    return plan_sparse(&instance->board, request->counts && request->counts->request.by_length);
}

/* Counts and stops in the key multiply the states beyond any estimate, or leave next to none. */
static estimate estimate_work(job *job, const instance *instance, const request *request) {
    (void)job;
    const board *board = &instance->board;
    uint64_t up_to = request->counts ? request->counts->request.up_to : 0;
    if (up_to && up_to <= FEW_PATHS && board_has(board, FEATURE_APART | FEATURE_STOPS))
        return (estimate){.effort = UNBOUNDED, .patience = 0};
    if (board_has(board, FEATURE_COUNTS | FEATURE_STOPS))
        return (estimate){.effort = UNBOUNDED, .patience = UNBOUNDED};
    sparse_plan plan = plan_for(instance, request);
    double tables = request->counts ? TABLES_FOR_COUNTING : sampling_tables(&plan) / 2.0;
    return (estimate){.effort = plan.states * NS_PER_STATE * board->usable,
                      .bytes = plan.bytes * tables,
                      .is_rough = true,
                      .patience = up_to ? UNBOUNDED : QUICK_LOOK,
                      .advice = NARROWER_ADVICE};
}

static bool run(job *job, const instance *instance, const request *request, double effort,
                void **state) {
    (void)state;
    sparse_plan plan = plan_for(instance, request);
    double states = effort / NS_PER_STATE;
    return request->counts ? count_sparse(job, &plan, states, request->counts)
                           : sample_sparse(job, &plan, states, request->samples, request->receive,
                                           request->user);
}

const engine SPARSE_ENGINE = {
    .name = "sparse-sweep",
    .form = AS_BOARD,
    .questions = ASK_COUNT | ASK_SAMPLE,
    .features = FEATURE_MONOTONE | FEATURE_STEPS | FEATURE_COUNTS | FEATURE_REQUIRED |
                FEATURE_UNPINNED | FEATURE_STOPS | FEATURE_APART,
    .estimate = estimate_work,
    .run = run,
};
