/* For the best length, and for lengths near it. */
#include "search/extreme/squeeze.h"

#include "count/graph/network.h"
#include "engines/aiming.h"

typedef struct state {
    incumbent own, *incumbent;
    squeezer *squeezer;
} state;

/* A path that is hard to find is taken to be long, unless required cells could stretch it. */
static aim likely_aim(const board *board) {
    bool is_short = board_has(board, FEATURE_REQUIRED) && board->max_steps < board->usable / 2;
    return is_short || !board_has(board, FEATURE_MIN_STEPS) ? MINIMISE : MAXIMISE;
}

static estimate estimate_work(job *job, const instance *instance, const request *request) {
    (void)job;
    const board *board = &instance->board;
    bool helps = request->incumbent || (board_has(board, FEATURE_STEPS) && !board_is_full(board));
    return (estimate){.effort = UNBOUNDED, .patience = helps ? UNBOUNDED : 0};
}

static bool run(job *job, const instance *instance, const request *request, double effort,
                void **memory) {
    const board *board = &instance->board;
    if (is_search_alone(request, board->usable, effort))
        return false;
    state *s = *memory;
    if (!s && (s = *memory = NEW_ARRAY(job, state, 1)) != NULL &&
        (s->incumbent = incumbent_for(job, board, request, likely_aim(board), &s->own)) != NULL)
        s->squeezer = squeezer_new(job, s->incumbent);
    if (!s || !s->squeezer)
        return false;
    squeeze(s->squeezer, effort);
    return conclude_incumbent(job, request, s->incumbent);
}

const engine SQUEEZE_ENGINE = {
    .name = "squeeze",
    .form = AS_BOARD,
    .questions = ASK_ANY | ASK_BEST,
    .features = NETWORK_FEATURES,
    .estimate = estimate_work,
    .run = run,
};
