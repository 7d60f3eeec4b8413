/* Clause learning with local search. It finds paths, and counts or samples them by listing all. */
#include <string.h>

#include "base/vector.h"
#include "count/graph/network.h"
#include "count/sparse/table.h"
#include "engines/engine.h"
#include "search/extreme/climb.h"
#include "search/search.h"

static const double NS_PER_ASSIGNMENT = 60;
static const double ASSIGNMENTS_PER_CELL = 8; /* for a first path, even in the shortest try */
static const double SHARE_BESIDE_RIVALS = 4;  /* for the best length, which it seldom proves */
static const double BOOST = 4;                /* of the effort, where few paths are likely */

enum { MANY_PATHS = 200, MOST_MET = 1 << 20, FIRST_TURN = 10000000 };

static bool has_few_paths(const board *board, const request *request) {
    return board_has(board, FEATURE_COUNTS | FEATURE_STOPS | FEATURE_AMONG | FEATURE_TOTAL) ||
           (request->counts && request->counts->request.up_to);
}

/* Once it has met many paths, a sweep is likely to count them sooner. */
static double share_of(const board *board, const request *request, uint64_t listed) {
    if (listed > MANY_PATHS)
        return 1 / BOOST;
    return has_few_paths(board, request) ? BOOST : 1;
}

static estimate estimate_work(job *job, const instance *instance, const request *request) {
    (void)job;
    const board *board = &instance->board;
    estimate estimate = {.effort = UNBOUNDED, .patience = UNBOUNDED};
    if (request->question & (ASK_COUNT | ASK_SAMPLE) && !has_few_paths(board, request))
        estimate.patience = board->features & ~(unsigned)FEATURE_UNPINNED ? QUICK_LOOK : 0;
    return estimate;
}

typedef struct lister {
    job *job;
    const request *request;
    listing listing;
    uint64_t listed;
    ints routes; /* for sampling: each is its row, column and steps, and then its moves */
    ints starts;
    detourer *wanderer; /* for a count that stops early */
    state_table met;    /* hashes of the paths that it has met */
} lister;

enum { ROUTE_ROW, ROUTE_COLUMN, ROUTE_STEPS, ROUTE_MOVES };

static bool count_route(void *user, const route *route) {
    lister *l = user;
    mpz_ptr ways = histogram_entry(l->request->counts, route->steps);
    mpz_add_ui(ways, ways, 1);
    return l->request->receive(l->request->user, route) &&
           ++l->listed != l->request->counts->request.up_to;
}

static bool remember(lister *l, const route *route) {
    uint64_t hash = mix_bits((uint64_t)route->first.row << 32 | (uint64_t)route->first.col);
    for (int i = 0; i < route->steps; i++)
        hash = mix_bits(hash + (uint64_t)route->moves[i]);
    assert(l->met.key_words == 2);
    return table_insert(l->job, &l->met, (uint64_t[]){hash, (uint64_t)route->steps}) != NULL;
}

/* Where paths abound, local search meets enough of them sooner than a listing. Those that share a
 * hash count once, which is safe. */
static bool meets_enough(lister *l, uint64_t tries) {
    const board *board = l->listing.portfolio.board;
    histogram *counts = l->request->counts;
    route found;
    if (!l->listing.has_first || !counts->request.up_to || counts->request.up_to > MOST_MET ||
        board_has(board, FEATURE_MONOTONE) || board_is_full(board))
        return false;
    if (!l->wanderer && table_init(l->job, &l->met, 2, 1, 1) &&
        (l->wanderer = detourer_new(l->job, board, NULL, 0)) != NULL)
        detourer_start_from(l->wanderer, &l->listing.first);
    if (!l->wanderer || !route_init(l->job, board, &found))
        return false;
    route_copy(&found, &l->listing.first);
    while (l->request->receive(l->request->user, &found) && remember(l, &found) &&
           l->met.count < counts->request.up_to && detourer_wander(l->wanderer, &tries, &found))
        continue;
    job_release(l->job, found.moves);
    if (l->met.count < counts->request.up_to)
        return false;
    set_limb(histogram_entry(counts, 0), l->met.count);
    return true;
}

static bool keep_route(void *user, const route *route) {
    lister *l = user;
    int size = ROUTE_MOVES + route->steps / (int)sizeof(int) + 1;
    if (!ints_push(l->job, &l->starts, l->routes.count) || !ints_reserve(l->job, &l->routes, size))
        return false;
    int *kept = l->routes.items + l->routes.count;
    kept[ROUTE_ROW] = route->first.row;
    kept[ROUTE_COLUMN] = route->first.col;
    kept[ROUTE_STEPS] = route->steps;
    memcpy(kept + ROUTE_MOVES, route->moves, (size_t)route->steps);
    l->routes.count += size;
    return true;
}

static void draw_samples(lister *l) {
    for (uint64_t drawn = 0; drawn < l->request->samples; drawn++) {
        int *kept =
            l->routes.items + l->starts.items[rng_below(&l->job->context->random, l->starts.count)];
        route route = {
            {kept[ROUTE_ROW], kept[ROUTE_COLUMN]}, (char *)(kept + ROUTE_MOVES), kept[ROUTE_STEPS]};
        if (!l->request->receive(l->request->user, &route))
            return;
    }
}

static bool list(job *job, const board *board, const request *request, double effort,
                 void **state) {
    lister *l = *state ? *state : NEW_ARRAY(job, lister, 1);
    if (!l)
        return false;
    if (!*state) {
        *state = l;
        *l = (lister){job, request,
                      .listing = {.portfolio = {job, board, .seed = 0}, .order = request->order}};
        if (request->counts)
            histogram_reset(request->counts);
    }
    double work = effort / NS_PER_ASSIGNMENT;
    if (request->question != ASK_LIST)
        work = work * share_of(board, request, l->listed) + ASSIGNMENTS_PER_CELL * board->size;
    uint64_t budget = budget_of(work);
    if (request->question == ASK_LIST)
        return listing_run(&l->listing, budget, request->receive, request->user);
    if (request->question == ASK_COUNT)
        return listing_run(&l->listing, budget, count_route, l) || job_take_none(job) ||
               (!job_failed(job) && meets_enough(l, budget_of(effort / NS_PER_DETOUR / BOOST)));
    bool listed = listing_run(&l->listing, budget, keep_route, l);
    if (listed)
        draw_samples(l);
    return listed;
}

static bool find(job *job, const board *board, const request *request, double effort,
                 void **state) {
    pursuit *p = *state;
    if (!p && (p = *state = NEW_ARRAY(job, pursuit, 1)) != NULL)
        pursuit_init(job, board, p);
    if (!p || job_failed(job) || !search_any(p, budget_of(effort / NS_PER_PORTFOLIO_UNIT)))
        return false;
    request->receive(request->user, &p->found);
    return true;
}

static bool improve(job *job, const request *request, double effort) {
    bool has_rivals = !is_by_length(request->incumbent) || is_narrow(request->incumbent->board) ||
                      !(request->incumbent->board->features & ~(unsigned)NETWORK_FEATURES);
    uint64_t budget =
        budget_of(effort / NS_PER_PORTFOLIO_UNIT / (has_rivals ? SHARE_BESIDE_RIVALS : 1));
    if (budget > (uint64_t)request->incumbent->board->size || !has_rivals)
        climb(job, MIN(budget, INT64_MAX / 2), request->incumbent);
    return incumbent_is_settled(request->incumbent);
}

static bool run(job *job, const instance *instance, const request *request, double effort,
                void **state) {
    if (request->incumbent)
        return improve(job, request, effort);
    if (request->question == ASK_ANY)
        return find(job, &instance->board, request, effort, state);
    /* Local search gets its turns even if no other engine does. */
    bool stops_early = effort == UNBOUNDED && request->counts && request->counts->request.up_to;
    for (int64_t turn = FIRST_TURN; stops_early && turn < INT64_MAX / 2 && !job_failed(job);
         turn += turn / 2)
        if (list(job, &instance->board, request, (double)turn, state))
            return true;
    return !job_failed(job) && list(job, &instance->board, request, effort, state);
}

const engine SEARCH_ENGINE = {
    .name = "search",
    .form = AS_BOARD,
    .questions = ASK_ANY | ASK_BEST | ASK_BEST_WEIGHT | ASK_LIST | ASK_COUNT | ASK_SAMPLE,
    .features = FEATURE_ALL,
    .estimate = estimate_work,
    .run = run,
};
