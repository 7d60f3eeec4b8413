/* Runs one engine by itself, for tests that may see the library's inside. */
#ifndef GW_TESTS_ALONE_H
#define GW_TESTS_ALONE_H

#include "engines/dispatch.h"
#include "support/helpers.h"

/* These ignore some rules, prove nothing, or take only some boards. */
static inline bool may_give_up(const engine *engine) {
    return engine == &SQUEEZE_ENGINE || engine == &TOUR_ENGINE || engine == &WALKS_ENGINE ||
           engine == &BREADTH_FIRST_ENGINE || engine == &LOCAL_SEARCH_ENGINE ||
           engine == &RELAXED_ENGINE || engine == &NEAR_SHORTEST_ENGINE;
}

/* Engines that stop for lack of effort must be able to go on. Returns whether it finished. */
static inline bool run_alone(job *job, const engine *engine, const instance *instance,
                             const request *request) {
    void *state = NULL;
    struct request delegating = *request;
    delegating.delegate = dispatch;
    if (!engine->estimate)
        return engine->run(job, instance, &delegating, UNBOUNDED, &state) || job_failed(job);
    for (int64_t effort = 1000; effort < (may_give_up(engine) ? 20000000 : INT64_MAX / 16);
         effort *= 4)
        if (engine->run(job, instance, &delegating, (double)effort, &state) || job_failed(job))
            return true;
    return false;
}

/* Holds an engine's incumbent to the true optimum, starting from `known`. Returns whether it
 * settled the incumbent, which is left for the caller to look at. */
static inline bool settles_alone(job *job, const engine *engine, const instance *instance,
                                 const route *known, int64_t optimum, incumbent *incumbent) {
    incumbent_offer(incumbent, known);
    bool settled = incumbent_is_settled(incumbent) ||
                   run_alone(job, engine, instance,
                             &(request){is_by_length(incumbent) ? ASK_BEST : ASK_BEST_WEIGHT,
                                        .incumbent = incumbent});
    assert_ok(job->status);
    assert_true(settled || may_give_up(engine));
    assert_int_equal(settled, incumbent_is_settled(incumbent));
    assert_true(incumbent->aim * (incumbent->bound - optimum) >= 0);
    assert_true(!settled || incumbent->value == optimum);
    return settled;
}

#endif
