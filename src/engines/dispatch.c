/* Engines that take linear time go first. Of the rest, the favourite is the cheapest whose cost can
 * be foreseen and which fits in memory. The others may be lucky, so they first get tries of growing
 * effort, up to a small share of its cost. An engine that runs out of memory drops out, and the
 * choice is made again. */
#include "engines/dispatch.h"

#include <string.h>

const engine *const ENGINES[] = {&MONOTONE_ENGINE,    &BREADTH_FIRST_ENGINE, &WALKS_ENGINE,
                                 &DEPTH_FIRST_ENGINE, &STEPWISE_ENGINE,      &LOCAL_SEARCH_ENGINE,
                                 &SEARCH_ENGINE,      &GRAPH_ENGINE,         &TOUR_ENGINE,
                                 &SQUEEZE_ENGINE,     &RELAXED_ENGINE,       &NEAR_SHORTEST_ENGINE,
                                 &SPARSE_ENGINE,      &DENSE_ENGINE};
const size_t ENGINE_COUNT = ARRAY_LENGTH(ENGINES);

static const double FIRST_EFFORT = 2e5, EFFORT_GROWTH = 4;
static const double SHARE_FOR_TRIES = 1.0 / 16;
static const double SHARE_FOR_LOOKS = 1.0 / 4; /* of that, for an engine with little hope */
static const double ROUGHNESS = 100;           /* how far too high a rough estimate may be */
static const double SURELY_FITS = 64e3;        /* bytes */

typedef struct candidate {
    const engine *engine;
    estimate estimate;
    job scope;
    void *state;
    bool dropped;
} candidate;

typedef struct selection {
    job *job;
    const instance *instance;
    const request *asked;
    request request; /* with its paths passing through here */
    bool has_delivered;
    candidate *candidates;
    size_t count;
    char *shortage; /* why the last one dropped out */
} selection;

bool engine_takes(const engine *engine, const instance *instance, question question) {
    return engine->form == instance->form && (engine->questions & question) &&
           !(instance_features(instance) & ~engine_features(engine, question));
}

/* Once a path has gone out, another engine could repeat it. Counting starts afresh with each. */
static bool pass_on(void *user, const route *route) {
    selection *c = user;
    c->has_delivered |= c->request.question != ASK_COUNT;
    return c->asked->receive(c->asked->user, route);
}

static bool fits(job *job, estimate estimate) {
    return estimate.bytes <= SURELY_FITS || estimate.bytes <= job_memory_left(job);
}

static candidate *find_favourite(selection *c) {
    candidate *best = NULL;
    for (candidate *e = c->candidates; e < c->candidates + c->count; e++)
        if (!e->dropped && e->estimate.effort < (best ? best->estimate.effort : UNBOUNDED) &&
            fits(c->job, e->estimate))
            best = e;
    return best;
}

/* How much effort the tries of an engine may grow to. */
static double limit_of_tries(const candidate *e, const candidate *favourite) {
    if (e->dropped || e == favourite)
        return 0;
    if (!favourite)
        return e->estimate.patience;
    double share = favourite->estimate.effort * SHARE_FOR_TRIES;
    if (e->estimate.effort == UNBOUNDED)
        return e->estimate.patience == UNBOUNDED
                   ? share
                   : MIN(share * SHARE_FOR_LOOKS, e->estimate.patience);
    return e->estimate.is_rough && e->estimate.effort < ROUGHNESS * favourite->estimate.effort
               ? share
               : 0;
}

static void release(candidate *e, job *job) {
    job_end(&e->scope);
    e->scope = job_nested(job);
    e->state = NULL;
}

/* Returns whether the request is answered, or has failed. */
static bool give_turn(selection *c, candidate *e, double effort) {
    bool finished = e->engine->run(&e->scope, c->instance, &c->request, effort, &e->state);
    c->job->context->engine = e->engine->name; /* it may have dispatched in its turn */
    if (e->scope.status != GW_MEMORY_LIMIT || c->has_delivered || job_failed(c->job))
        return finished || job_failed(&e->scope) || job_failed(c->job);
    memcpy(c->shortage, c->job->context->message, MESSAGE_SIZE);
    job_recover(&e->scope);
    release(e, c->job);
    e->dropped = true;
    return false;
}

static bool run_tries(selection *c, const candidate *favourite, double most) {
    double effort = MIN(FIRST_EFFORT, most);
    for (size_t players = 1; players > 0;) {
        players = 0;
        for (candidate *e = c->candidates; e < c->candidates + c->count; e++)
            players += limit_of_tries(e, favourite) > effort;
        for (candidate *e = c->candidates; e < c->candidates + c->count; e++) {
            double limit = limit_of_tries(e, favourite);
            bool alone = players == 1 && limit == UNBOUNDED;
            if (limit > effort && give_turn(c, e, alone ? most : MIN(effort, most)))
                return true;
            if (limit > effort && alone)
                return false;
        }
        if (effort >= most)
            break;
        effort *= EFFORT_GROWTH;
    }
    return false;
}

/* Names the least memory that would have done. */
static void fail_for_memory(selection *c) {
    const candidate *least = NULL;
    for (const candidate *e = c->candidates; e < c->candidates + c->count; e++)
        if (!e->dropped && e->estimate.effort < UNBOUNDED &&
            (!least || e->estimate.bytes * (e->estimate.is_rough ? 2 : 1) <
                           least->estimate.bytes * (least->estimate.is_rough ? 2 : 1)))
            least = e;
    if (least && !job_afford(c->job, least->estimate.bytes, least->estimate.advice))
        return;
    if (*c->shortage)
        job_fail(c->job, GW_MEMORY_LIMIT, "%s", c->shortage);
    else
        job_fail(c->job, GW_INTERNAL_ERROR, "no engine takes this problem; please report it");
}

static bool run_selection(selection *c, double effort) {
    for (;;) {
        candidate *favourite = find_favourite(c);
        if (run_tries(c, favourite, effort))
            return true;
        if (!favourite) {
            if (effort == UNBOUNDED || *c->shortage)
                fail_for_memory(c);
            return false;
        }
        for (candidate *e = c->candidates; e < c->candidates + c->count; e++)
            if (e->state)
                release(e, c->job);
        bool over = give_turn(c, favourite, effort);
        if (over || !favourite->dropped)
            return over;
    }
}

static bool run_linear_engines(selection *c) {
    for (candidate *e = c->candidates; e < c->candidates + c->count; e++) {
        if (e->engine->estimate)
            continue;
        if (give_turn(c, e, UNBOUNDED))
            return true;
        release(e, c->job);
        e->dropped = true;
    }
    return false;
}

bool dispatch(job *job, const instance *instance, const request *request, double effort) {
    candidate candidates[ARRAY_LENGTH(ENGINES)];
    char shortage[MESSAGE_SIZE];
    shortage[0] = '\0';
    selection c = {
        job, instance, request, *request, .candidates = candidates, .shortage = shortage};
    c.request.receive = pass_on;
    c.request.user = &c;
    c.request.delegate = dispatch;
    saver resumed = request->checkpoint ? request->checkpoint->resumes : NOT_SAVED;
    for (size_t i = 0; i < ENGINE_COUNT; i++)
        if (engine_takes(ENGINES[i], instance, request->question) &&
            (!resumed || ENGINES[i]->saver == resumed))
            c.candidates[c.count++] = (candidate){ENGINES[i], .scope = job_nested(job)};
    bool answered = run_linear_engines(&c);
    for (candidate *e = c.candidates; !answered && e < c.candidates + c.count; e++)
        if (e->engine->estimate && !resumed) /* which may turn out to fit, and else says why not */
            e->estimate = e->engine->estimate(job, instance, request);
    answered = answered || run_selection(&c, effort);
    while (c.count > 0)
        job_end(&c.candidates[--c.count].scope);
    return answered && !job_failed(job);
}
