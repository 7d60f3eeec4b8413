/* For the shortest paths, and for those that must be short or straight to meet their stops. */
#include "search/extreme/tour.h"

#include "engines/aiming.h"
#include "search/extreme/tree_bound.h"

static const double TABLE_EFFORT = 4e7;

typedef struct state {
    incumbent own, *incumbent;
    itinerary plan;
    bool is_of_use, has_trees;
} state;

static estimate estimate_work(job *job, const instance *instance, const request *request) {
    (void)job;
    const board *board = &instance->board;
    bool is_short =
        board->max_steps < board->usable * 3 / 4 || board_has(board, FEATURE_MAX_TURNS) ||
        (board_has(board, FEATURE_NUMBERS) && board_has(board, FEATURE_ORDER | FEATURE_REQUIRED));
    bool helps = request->incumbent
                     ? request->incumbent->aim == MINIMISE
                     : is_short && !counts_fix_length(board) &&
                           board_has(board, FEATURE_REQUIRED | FEATURE_ORDER | FEATURE_AMONG);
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
        s->is_of_use = itinerary_init(job, board, TABLE_EFFORT, &s->plan);
    if (!s || !s->is_of_use)
        return false;
    if (s->plan.tabled == MOST_TABLED && s->incumbent->best.steps && !s->has_trees &&
        effort > QUICK_LOOK) {
        s->has_trees = true;
        incumbent_limit(s->incumbent, bound_by_trees(job, board, s->incumbent->best.steps));
    }
    s->is_of_use = search_tour(job, &s->plan, effort, s->incumbent);
    return conclude_incumbent(job, request, s->incumbent);
}

const engine TOUR_ENGINE = {
    .name = "tour",
    .form = AS_BOARD,
    .questions = ASK_ANY | ASK_BEST,
    .features = FEATURE_ALL & ~FEATURE_MONOTONE,
    .estimate = estimate_work,
    .run = run,
};
