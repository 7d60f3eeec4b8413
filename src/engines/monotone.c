/* Every question about right and down paths, in polynomial time. */
#include "count/monotone/monotone.h"
#include "engines/engine.h"
#include "search/monotone.h"

static int first_move(const int *order) {
    while (order && *order != RIGHT && *order != DOWN)
        order++;
    return order ? *order : RIGHT;
}

static bool want_no_more(void *user, const route *route) {
    (void)user;
    (void)route;
    return false;
}

static bool pass_one(void *user, const route *route) {
    const request *request = *(const struct request **)user;
    request->receive(request->user, route);
    return false;
}

static bool run(job *job, const instance *instance, const request *request, double effort,
                void **state) {
    (void)effort;
    (void)state;
    const legs *legs = &instance->legs;
    switch (request->question) {
    case ASK_COUNT:
        return count_monotone(job, legs, request->counts);
    case ASK_SAMPLE:
        return list_monotone(job, legs, RIGHT, want_no_more, NULL) &&
               sample_monotone(job, legs, request->samples, request->receive, request->user);
    case ASK_LIST:
        return list_monotone(job, legs, first_move(request->order), request->receive,
                             request->user);
    default:
        return list_monotone(job, legs, first_move(request->order), pass_one, &request);
    }
}

const engine MONOTONE_ENGINE = {
    .name = "monotone",
    .form = AS_LEGS,
    .questions = ASK_ANY | ASK_FIRST | ASK_LIST | ASK_COUNT | ASK_SAMPLE,
    .run = run,
};
