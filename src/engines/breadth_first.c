/* Unless a rule asks for a detour, a shortest path will do. */
#include "engines/engine.h"
#include "instance/accept.h"

static bool run(job *job, const instance *instance, const request *request, double effort,
                void **state) {
    (void)effort, (void)state;
    const board *board = &instance->board;
    route found;
    if (!route_init(job, board, &found))
        return false;
    route_shortest(&found, board, board->start, NULL);
    if (board_has(board, ~(unsigned)(FEATURE_MAX_STEPS | FEATURE_MONOTONE)) &&
        !board_accepts(job, board, &found))
        return false;
    request->receive(request->user, &found);
    return true;
}

const engine BREADTH_FIRST_ENGINE = {
    .name = "breadth-first",
    .form = AS_BOARD,
    .questions = ASK_ANY,
    .features = FEATURE_ALL & ~(FEATURE_UNPINNED | FEATURE_MIN_STEPS),
    .run = run,
};
