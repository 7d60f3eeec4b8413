/* The sweep that keeps an array of all states. */
#include "count/dense/dense.h"

#include "engines/engine.h"

static estimate estimate_work(job *job, const instance *instance, const request *request) {
    dense_plan plan = plan_dense(job, &instance->board, request->counts->request);
    return (estimate){
        .effort = plan.nanoseconds, .bytes = plan.bytes, .advice = dense_advice(&plan)};
}

static bool run(job *job, const instance *instance, const request *request, double effort,
                void **state) {
    (void)effort;
    (void)state;
    dense_plan plan = plan_dense(job, &instance->board, request->counts->request);
    return count_dense(job, &plan, request->counts);
}

const engine DENSE_ENGINE = {
    .name = "dense-sweep",
    .form = AS_BOARD,
    .questions = ASK_COUNT,
    .features = FEATURE_STEPS | FEATURE_REQUIRED,
    .estimate = estimate_work,
    .run = run,
};
