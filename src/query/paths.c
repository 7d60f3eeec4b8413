/* Solving and listing. */
#include <string.h>

#include "query/query.h"
#include "search/monotone.h"
#include "search/search.h"

static bool check_single_cell(job *job, const gw_problem *problem) {
    if (verify_cells(job, problem, &problem->start, 1))
        return true;
    if (job->status != GW_WRONG)
        return false;
    char broken[MESSAGE_SIZE];
    memcpy(broken, job->context->message, sizeof broken);
    job_recover(job);
    return job_prove_none(job, "single-cell", "the start is the goal, so %s", broken);
}

bool prepare(job *job, const gw_problem *problem, prepared *prepared) {
    *prepared = (struct prepared){.kind = BOARD};
    if (!check_ends(job, problem))
        return false;
    if (same_cell(problem->start, problem->goal)) {
        prepared->kind = SINGLE_CELL;
        return check_single_cell(job, problem);
    }
    if (problem->monotone && !problem_has_clues(problem)) {
        prepared->kind = JOURNEY;
        return split_into_legs(job, problem, &prepared->journey);
    }
    return analyze(job, problem, &prepared->board);
}

static gw_path *verified_path(job *job, const gw_problem *problem, const route *route) {
    gw_path *path = path_new(job, problem->start, route->moves, (size_t)route->steps);
    if (path && verify_path(job, problem, path))
        return path;
    gw_path_free(path);
    if (job->status == GW_WRONG) {
        job_recover(job);
        job_fail_plainly(job, GW_INTERNAL_ERROR);
    }
    return NULL;
}

bool deliver(void *user, const route *route) {
    outlet *out = user;
    gw_path *path = verified_path(out->job, out->problem, route);
    bool wanted = path && out->receive(out->user, path) && job_running(out->job);
    gw_path_free(path);
    return wanted;
}

static bool list_routes(job *job, const prepared *prepared, int first, uint64_t budget,
                        route_fn *receive, void *user) {
    if (prepared->kind == JOURNEY)
        return list_monotone(job, &prepared->journey, first, receive, user);
    if (prepared->kind == BOARD)
        return listing_run(&(listing){.team = {job, &prepared->board, .seed = 0}}, budget, receive,
                           user);
    char none = 0;
    receive(user, &(route){&none, 0});
    return !job_failed(job);
}

typedef struct collector {
    job *job;
    const gw_problem *problem;
    gw_path **paths;
    int count, wanted;
} collector;

static bool collect(void *user, const route *route) {
    collector *c = user;
    gw_path *path = verified_path(c->job, c->problem, route);
    if (c->paths)
        c->paths[c->count] = path;
    else
        gw_path_free(path);
    return !job_failed(c->job) && ++c->count < c->wanted;
}

int find_some_paths(job *job, const gw_problem *problem, uint64_t budget, int wanted,
                    gw_path **paths) {
    struct job scope = job_nested(job);
    prepared prepared;
    collector c = {&scope, problem, paths, 0, wanted};
    bool finished = prepare(&scope, problem, &prepared) &&
                    list_routes(&scope, &prepared, RIGHT, budget, collect, &c);
    finished |= job_take_none(&scope);
    job_end(&scope);
    return finished ? c.count : -1;
}

bool proves_unique(job *job, const gw_problem *problem, const route *known, uint64_t budget) {
    struct job scope = job_nested(job);
    prepared prepared;
    bool unique =
        prepare(&scope, problem, &prepared) &&
        (prepared.kind == BOARD ? search_proves_unique(&scope, &prepared.board, known, budget)
                                : find_some_paths(&scope, problem, budget, 2, NULL) == 1);
    job_end(&scope);
    return unique;
}

static int first_monotone_move(const int *order) {
    while (order && *order != RIGHT && *order != DOWN)
        order++;
    return order ? *order : RIGHT;
}

gw_path *find_path(job *job, const gw_problem *problem, const int *order) {
    struct job scope = job_nested(job);
    gw_path *path = NULL;
    collector c = {&scope, problem, &path, 0, 1};
    prepared prepared;
    route found;
    if (prepare(&scope, problem, &prepared) && prepared.kind != BOARD)
        list_routes(&scope, &prepared, first_monotone_move(order), UNLIMITED, collect, &c);
    else if (!job_failed(&scope) && route_init(&scope, &prepared.board, &found) &&
             (order ? search_first(&scope, &prepared.board, order, &found)
                    : search_any(&scope, &prepared.board, &found)))
        collect(&c, &found);
    job_end(&scope);
    return path;
}

static bool parse_order(job *job, const char *text, int order[DIRECTIONS]) {
    unsigned seen = 0;
    bool four = strlen(text) == DIRECTIONS;
    for (int i = 0; four && i < DIRECTIONS; i++) {
        order[i] = direction_of(text[i] & ~('a' - 'A'));
        seen |= order[i] >= 0 ? 1U << order[i] : 0;
    }
    return seen == ALL_SIDES ||
           job_fail(job, GW_BAD_ARGUMENT, "an order of moves has each of U, R, D and L once");
}

gw_status gw_solve(gw_context *context, const gw_problem *problem, const char *order,
                   gw_path **path) {
    job job = job_begin(context);
    int directions[DIRECTIONS] = {0};
    *path = NULL;
    if (!order || parse_order(&job, order, directions))
        *path = find_path(&job, problem, order ? directions : NULL);
    return job_end(&job);
}

gw_status gw_list(gw_context *context, const gw_problem *problem, gw_path_fn *receive, void *user) {
    job job = job_begin(context);
    outlet out = {&job, problem, receive, user};
    prepared prepared;
    if (prepare(&job, problem, &prepared))
        list_routes(&job, &prepared, RIGHT, UNLIMITED, deliver, &out);
    return job_end(&job);
}
