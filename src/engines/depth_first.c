/* With no rule but the walls, a cell that failed once fails always, so plain search is linear. */
#include "engines/engine.h"

static bool run(job *job, const instance *instance, const request *request, double effort,
                void **state) {
    (void)effort;
    (void)state;
    const board *board = &instance->board;
    const int *order = request->order;
    bool *seen = NEW_ARRAY(job, bool, board->size);
    route found;
    if (!route_init(job, board, &found))
        return false;
    int cell = board->start;
    for (uint64_t turn = 0; cell != board->goal && job_running_at(job, turn); turn++) {
        int rank = 0;
        seen[cell] = true;
        while (rank < DIRECTIONS &&
               (!(board->open[cell] >> order[rank] & 1) || seen[cell + board->step[order[rank]]]))
            rank++;
        if (rank < DIRECTIONS) {
            found.moves[found.steps++] = MOVE_LETTERS[order[rank]];
            cell += board->step[order[rank]];
        } else {
            assert(found.steps > 0); /* the goal can be reached */
            cell -= board->step[direction_of(found.moves[--found.steps])];
        }
    }
    if (!job_failed(job))
        request->receive(request->user, &found);
    return true;
}

const engine DEPTH_FIRST_ENGINE = {
    .name = "depth-first",
    .form = AS_BOARD,
    .questions = ASK_FIRST,
    .run = run,
};
