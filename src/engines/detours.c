/* Local search for better paths under any rules. It proves nothing, but may meet a bound. */
#include "search/general/detours.h"

#include "count/graph/network.h"
#include "engines/engine.h"
#include "search/learning/solver.h"

/* Other engines do better with lengths alone, unless many cells are required. */
static estimate estimate_work(job *job, const instance *instance, const request *request) {
    (void)job;
    const board *board = &instance->board;
    bool helps = (board->features & ~(unsigned)NETWORK_FEATURES) ||
                 (request->incumbent->aim == MINIMISE && board_has(board, FEATURE_REQUIRED));
    return (estimate){.effort = UNBOUNDED,
                      .patience = helps && detours_suit(board) ? UNBOUNDED : 0};
}

static bool run(job *job, const instance *instance, const request *request, double effort,
                void **state) {
    if (!*state && detours_suit(&instance->board))
        *state = detourer_new(job, &instance->board, request->incumbent, 0);
    if (*state)
        detourer_run(*state,
                     budget_of(effort / NS_PER_DETOUR / (is_narrow(&instance->board) ? 4 : 1)),
                     NULL);
    return incumbent_is_settled(request->incumbent);
}

const engine DETOURS_ENGINE = {
    .name = "detours",
    .form = AS_BOARD,
    .questions = ASK_BEST | ASK_BEST_WEIGHT,
    .features = FEATURE_ALL & ~FEATURE_MONOTONE,
    .estimate = estimate_work,
    .run = run,
};
