/* Runs one engine by itself, for tests that may see the library's inside. */
#ifndef GW_TESTS_ALONE_H
#define GW_TESTS_ALONE_H

#include "engines/dispatch.h"
#include "support/helpers.h"

/* These work without regard to lengths, and cannot always fit their path to them. */
static inline bool may_give_up(const engine *engine) {
    return engine == &SQUEEZE_ENGINE || engine == &TOUR_ENGINE;
}

/* Engines that stop for lack of effort must be able to go on. Returns whether it finished. */
static inline bool run_alone(job *job, const engine *engine, const instance *instance,
                             const request *request) {
    void *state = NULL;
    for (int64_t effort = 1000; effort < (may_give_up(engine) ? 20000000 : INT64_MAX / 16);
         effort *= 4)
        if (engine->run(job, instance, request, (double)effort, &state) || job_failed(job))
            return true;
    return false;
}

/* Holds an engine's record to the true optimum, starting from `known`. Returns whether it settled
 * the record, which is left for the caller to look at. */
static inline bool settles_alone(job *job, const engine *engine, const instance *instance,
                                 const route *known, int optimum, record *record) {
    record_offer(record, known);
    bool settled = record_is_settled(record) ||
                   run_alone(job, engine, instance, &(request){ASK_BEST, .record = record});
    assert_ok(job->status);
    assert_true(settled || may_give_up(engine));
    assert_int_equal(settled, record_is_settled(record));
    assert_true(record->aim * (record->bound - optimum) >= 0);
    assert_true(!settled || record->best.steps == optimum);
    return settled;
}

#endif
