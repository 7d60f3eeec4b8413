/* For short paths through required cells and waypoints. */
#include "search/extreme/tour.h"

#include "engines/aiming.h"

typedef struct state {
    incumbent own, *incumbent;
    itinerary plan;
    bool is_of_use;
} state;

static estimate estimate_work(job *job, const instance *instance, const request *request) {
    (void)job;
    const board *board = &instance->board;
    bool helps = request->incumbent ? request->incumbent->aim == MINIMISE
                                    : board_has(board, FEATURE_REQUIRED | FEATURE_ORDER) &&
                                          board->max_steps < board->usable * 3 / 4;
    return (estimate){.effort = UNBOUNDED, .patience = helps ? UNBOUNDED : 0};
}

static bool run(job *job, const instance *instance, const request *request, double effort,
                void **memory) {
    const board *board = &instance->board;
    if (is_search_alone(request, board->usable, effort))
        return false;
    state *s = *memory;
    if (!s && (s = *memory = NEW_ARRAY(job, state, 1)) != NULL &&
        (s->incumbent = incumbent_for(job, board, request, MINIMISE, &s->own)) != NULL)
        s->is_of_use = itinerary_init(job, board, &s->plan);
    if (!s || !s->is_of_use)
        return false;
    s->is_of_use = search_tour(job, &s->plan, effort, s->incumbent);
    return conclude_incumbent(job, request, s->incumbent);
}

const engine TOUR_ENGINE = {
    .name = "tour",
    .form = AS_BOARD,
    .questions = ASK_ANY | ASK_BEST,
    .features = FEATURE_STEPS | FEATURE_REQUIRED | FEATURE_UNPINNED | FEATURE_ORDER,
    .estimate = estimate_work,
    .run = run,
};
