/* The cheapest walks under one measure, with every other rule ignored. That gives a true bound or a
 * true "none", and a walk that the board accepts is an answer. If the measure is all that binds,
 * and its limit is just what the cheapest walks cost, they are all the paths there are. */
#include "base/buffer.h"
#include "engines/engine.h"
#include "instance/accept.h"
#include "search/walks/geodesics.h"

typedef struct measure {
    unsigned feature; /* that limits it */
    aim aim;
    const weights *weights;
    int64_t limit; /* no path is worse */
} measure;

/* Returns whether the cheapest walk is a solution. */
static bool take_cheapest(job *job, const walks *w, route *found) {
    const board *board = w->board;
    if (!route_init(job, board, found) || !trace_cheapest(w, found) ||
        !board_accepts(job, board, found))
        return false;
    uint8_t *sides = board_is_reversible(board) ? NEW_ARRAY(job, uint8_t, board->size) : NULL;
    if (sides) { /* in its one spelling */
        toggle_route(board, found, sides);
        route_from_sides(found, board, sides);
    }
    return !job_failed(job);
}

static bool improve(job *job, incumbent *incumbent) {
    walks w;
    route found;
    if (!find_cheapest_walks(job, incumbent->board, incumbent->weights, incumbent->aim, &w))
        return false;
    if (w.cost == NO_WAY)
        return job_fail_plainly(job, GW_NONE);
    incumbent_limit(incumbent, weight_of_cheapest(&w));
    if (take_cheapest(job, &w, &found))
        incumbent_offer(incumbent, &found);
    return incumbent_is_settled(incumbent);
}

static bool pass_first(void *user, const route *route) {
    const request *request = *(const struct request **)user;
    request->receive(request->user, route);
    return false;
}

static bool answer_by_geodesics(job *job, const walks *w, const request *request) {
    static const int ANY_ORDER[] = {UP, RIGHT, DOWN, LEFT};
    const board *board = w->board;
    geodesics g;
    if ((request->counts && request->counts->request.by_length &&
         board->min_steps < board->max_steps) ||
        !geodesics_init(job, w, &g))
        return false;
    if (request->counts)
        return count_geodesics(&g, request->counts->request,
                               histogram_entry(request->counts, board->min_steps));
    if (request->question == ASK_SAMPLE)
        return sample_geodesics(&g, request->samples, request->receive, request->user);
    const int *order = request->order ? request->order : ANY_ORDER;
    return request->question == ASK_FIRST
               ? list_geodesics(&g, order, pass_first, &request)
               : list_geodesics(&g, order, request->receive, request->user);
}

static bool is_all_that_binds(const board *board, measure m) {
    unsigned implied =
        board_has(board, FEATURE_MONOTONE) && board_is_pinned(board) ? FEATURE_MAX_STEPS : 0;
    return !(board->features & ~(m.feature | implied | FEATURE_MONOTONE | FEATURE_FREE_ENDS));
}

static bool answer(job *job, const board *board, measure m, const request *request) {
    walks w;
    route found;
    if (!board_has(board, m.feature) ||
        (request->question != ASK_ANY && !is_all_that_binds(board, m)) ||
        !find_cheapest_walks(job, board, m.weights, m.aim, &w))
        return false;
    int64_t slack = w.cost == NO_WAY ? -1 : m.aim * (weight_of_cheapest(&w) - m.limit);
    if (slack < 0 && m.weights == &TURN_COUNT && w.cost < NO_WAY && !request->counts)
        return job_prove_none(job, "turns",
                              "every path turns at least %d time%s, and the rules allow %d",
                              (int)w.cost, plural(w.cost), (int)m.limit);
    if (slack < 0)
        return request->counts || job_fail_plainly(job, GW_NONE);
    if (request->question != ASK_ANY)
        return slack == 0 && answer_by_geodesics(job, &w, request);
    if (!take_cheapest(job, &w, &found))
        return false;
    request->receive(request->user, &found);
    return true;
}

static bool run(job *job, const instance *instance, const request *request, double effort,
                void **state) {
    (void)effort, (void)state;
    const board *board = &instance->board;
    if (request->incumbent)
        return improve(job, request->incumbent);
    bool is_direct = board_is_pinned(board) && board->max_steps == board->distance[board->start];
    const measure measures[] = {
        {FEATURE_TOTAL, MINIMISE, &board->weights, board->max_total},
        {FEATURE_TOTAL, MAXIMISE, &board->weights, board->min_total},
        {FEATURE_MAX_TURNS, MINIMISE, &TURN_COUNT,
         board_has(board, FEATURE_TURNS) ? board->quotas[board->quota_count - 1].most : 0},
        {is_direct && request->question != ASK_ANY ? FEATURE_MAX_STEPS : 0, MINIMISE, &PATH_LENGTH,
         board->max_steps}};
    bool answered = false;
    for (size_t i = 0; i < ARRAY_LENGTH(measures) && !answered && !job_failed(job); i++) {
        struct job scope = job_nested(job);
        answered = answer(&scope, board, measures[i], request);
        job_end(&scope);
    }
    return answered;
}

const engine WALKS_ENGINE = {
    .name = "cheapest-walks",
    .form = AS_BOARD,
    .questions = ASK_ANY | ASK_FIRST | ASK_LIST | ASK_COUNT | ASK_SAMPLE | ASK_BEST_WEIGHT,
    .features = FEATURE_ALL,
    .run = run,
};
