/* The sweep that keeps an array of all states. */
#include "count/dense/dense.h"

#include "engines/engine.h"

static dense_plan plan_for(job *job, const board *board, const request *request) {
    return request->counts ? plan_dense(job, board, request->counts->request, BEST_ORIENTATION)
                           : plan_dense_sampling(board, request->samples);
}

static estimate estimate_work(job *job, const instance *instance, const request *request) {
    dense_plan plan = plan_for(job, &instance->board, request);
    return (estimate){
        .effort = plan.nanoseconds, .bytes = plan.bytes, .advice = dense_advice(&plan)};
}

static bool run(job *job, const instance *instance, const request *request, double effort,
                void **state) {
    (void)effort;
    (void)state;
    dense_plan plan = plan_for(job, &instance->board, request);
    return request->counts
               ? count_dense(job, plan, request->checkpoint, request->counts)
               : sample_dense(job, &plan, request->samples, request->receive, request->user);
}

const engine DENSE_ENGINE = {
    .name = "dense-sweep",
    .form = AS_BOARD,
    .questions = ASK_COUNT | ASK_SAMPLE,
    .features = FEATURE_STEPS | FEATURE_REQUIRED | FEATURE_UNPINNED,
    .saver = BY_DENSE_SWEEP,
    .estimate = estimate_work,
    .run = run,
};
