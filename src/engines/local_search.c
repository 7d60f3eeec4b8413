/* Local search for better paths under any rules, by detours and by windows. It proves nothing, but
 * may meet a bound. */

#include "count/graph/network.h"
#include "engines/engine.h"
#include "search/general/detours.h"
#include "search/general/windows.h"
#include "search/learning/solver.h"

static const double SHARE_IF_NARROW = 1.0 / 4, SHARE_IF_GUIDED = 1.0 / 16;

enum { WIDEST_WELL_GUIDED = 32 };

typedef struct state {
    detourer *detourer; /* NULL if detours do not suit the board */
    window_search windows;
} state;

/* Other engines do better with lengths alone, unless many cells are required. */
static estimate estimate_work(job *job, const instance *instance, const request *request) {
    (void)job;
    const board *board = &instance->board;
    bool helps = (board->features & ~(unsigned)NETWORK_FEATURES) ||
                 !is_by_length(request->incumbent) ||
                 (request->incumbent->aim == MINIMISE && board_has(board, FEATURE_REQUIRED));
    return (estimate){.effort = UNBOUNDED, .patience = helps ? UNBOUNDED : 0};
}

/* With weights and little else, the sweep's bound guides it to better paths than these. */
static double share_of(const board *board, const incumbent *incumbent) {
    if (!is_by_length(incumbent) && !(board->features & ~(unsigned)FEATURE_UNPINNED) &&
        MIN(board->rows, board->cols) <= WIDEST_WELL_GUIDED)
        return SHARE_IF_GUIDED;
    return is_narrow(board) ? SHARE_IF_NARROW : 1;
}

static bool run(job *job, const instance *instance, const request *request, double effort,
                void **memory) {
    const board *board = &instance->board;
    state *s = *memory;
    if (!s && (s = *memory = NEW_ARRAY(job, state, 1)) != NULL && detours_suit(board))
        s->detourer = detourer_new(job, board, request->incumbent, 0);
    effort *= share_of(board, request->incumbent);
    if (s && s->detourer)
        detourer_run(s->detourer, budget_of(effort / NS_PER_DETOUR), NULL);
    /* Under a total, each sweep would first build its bounds. */
    if (s && effort > QUICK_LOOK && !board_has(board, FEATURE_TOTAL))
        improve_in_windows(job, &s->windows, effort, request->incumbent);
    return incumbent_is_settled(request->incumbent);
}

const engine LOCAL_SEARCH_ENGINE = {
    .name = "local-search",
    .form = AS_BOARD,
    .questions = ASK_BEST | ASK_BEST_WEIGHT,
    .features = FEATURE_ALL & ~FEATURE_MONOTONE,
    .estimate = estimate_work,
    .run = run,
};
