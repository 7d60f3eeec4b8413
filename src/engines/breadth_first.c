/* Where nothing asks for a detour, a shortest path will do. */
#include "engines/engine.h"

static bool run(job *job, const instance *instance, const request *request, double effort,
                void **state) {
    (void)effort;
    (void)state;
    route found;
    if (!route_init(job, &instance->board, &found))
        return false;
    route_shortest(&found, &instance->board, instance->board.start, NULL);
    request->receive(request->user, &found);
    return true;
}

const engine BREADTH_FIRST_ENGINE = {
    .name = "breadth-first",
    .form = AS_BOARD,
    .questions = ASK_ANY,
    .features = FEATURE_MAX_STEPS | FEATURE_MONOTONE,
    .run = run,
};
