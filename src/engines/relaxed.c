/* Relax, then verify. It asks about the board without the rules that the graph methods decline. A
 * bound or a "none" from there holds here too, and a path is an answer if the board accepts it. */
#include "count/graph/network.h"
#include "engines/engine.h"
#include "instance/accept.h"

typedef struct state {
    instance relaxed;
    incumbent incumbent;
    route found;
    bool is_spent;
} state;

static const double SHARE = 1.0 / 4, PATIENCE = 1e9;

static estimate estimate_work(job *job, const instance *instance, const request *request) {
    (void)job;
    const board *board = &instance->board;
    bool relaxes = board->features & ~(unsigned)NETWORK_FEATURES;
    bool is_hard =
        request->incumbent || board_has(board, FEATURE_STEPS | FEATURE_REQUIRED | FEATURE_STOPS);
    return (estimate){.effort = UNBOUNDED, .patience = relaxes && is_hard ? PATIENCE : 0};
}

static state *begin(job *job, const board *board, const incumbent *incumbent) {
    state *s = NEW_ARRAY(job, state, 1);
    if (!s || !route_init(job, board, &s->found))
        return NULL;
    struct board *relaxed = &s->relaxed.board;
    s->relaxed = (instance){AS_BOARD, .board = *board};
    relaxed->features &= NETWORK_FEATURES;
    relaxed->features |= board_has(board, FEATURE_STOPS) ? FEATURE_VISITS : 0;
    relaxed->clues[GW_ROW] = relaxed->clues[GW_COLUMN] = NULL;
    relaxed->stage_count = relaxed->quota_count = 0;
    relaxed->chains[BY_ORDER].count = relaxed->chains[BY_NUMBER].count = 0;
    if (board_has(board, FEATURE_COUNTS | FEATURE_STOPS)) /* which may have set the limits */
        relaxed->features |= FEATURE_STEPS;
    return !incumbent ||
                   incumbent_init(job, relaxed, incumbent->weights, incumbent->aim, &s->incumbent)
               ? s
               : NULL;
}

static bool keep_route(void *kept, const route *route) {
    route_copy(kept, route);
    return false;
}

/* The board's best path is one of the relaxed board's too, in some spelling. */
static bool improve(job *job, state *s, const request *request, double effort) {
    incumbent *own = &s->incumbent, *given = request->incumbent;
    incumbent_limit(own, given->bound);
    incumbent_offer(own, &given->best);
    int64_t before = own->value;
    if (!incumbent_is_settled(own))
        request->delegate(job, &s->relaxed, &(struct request){request->question, .incumbent = own},
                          effort);
    s->is_spent = incumbent_is_settled(own);
    incumbent_limit(given, s->is_spent ? own->value : own->bound);
    if (own->value != before && !job_failed(job) && board_accepts(job, given->board, &own->best))
        incumbent_offer(given, &own->best);
    return incumbent_is_settled(given);
}

static bool run(job *job, const instance *instance, const request *request, double effort,
                void **memory) {
    const board *board = &instance->board;
    if (is_search_alone(request, board->usable, effort))
        return false;
    state *s = *memory = *memory ? *memory : begin(job, board, request->incumbent);
    if (!s || s->is_spent)
        return false;
    if (request->incumbent)
        return improve(job, s, request, effort * SHARE);
    s->is_spent = request->delegate(
        job, &s->relaxed, &(struct request){ASK_ANY, .receive = keep_route, .user = &s->found},
        effort * SHARE);
    if (!s->is_spent || !board_accepts(job, board, &s->found))
        return false;
    request->receive(request->user, &s->found);
    return true;
}

const engine RELAXED_ENGINE = {
    .name = "relaxed",
    .form = AS_BOARD,
    .questions = ASK_ANY | ASK_BEST | ASK_BEST_WEIGHT,
    .features = FEATURE_ALL & ~FEATURE_MONOTONE,
    .estimate = estimate_work,
    .run = run,
};
