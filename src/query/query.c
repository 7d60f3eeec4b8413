/* Each question goes the same way: compile, dispatch, and verify every path that comes back. */
#include "query/query.h"

#include <string.h>

#include "compile/compile.h"
#include "count/bound.h"
#include "engines/dispatch.h"
#include "search/search.h"

/* Where verified paths go: to a caller's function, into an array, or nowhere. */
typedef struct sink {
    job *job;
    const gw_problem *problem;
    gw_path_fn *receive;
    void *user;
    gw_path **paths;
    int count, wanted; /* 0 wants all */
} sink;

static gw_path *verified_path(job *job, const gw_problem *problem, const route *route) {
    gw_path *path = path_new(job, route->first, route->moves, (size_t)route->steps);
    findings seen = {0};
    if (path && verify_cells(job, problem, path->cells, path->steps + 1, &seen)) {
        path->has_weight = problem->has_weights;
        path->weight = seen.weight;
        return path;
    }
    gw_path_free(path);
    if (job->status == GW_WRONG) {
        job_recover(job);
        job_fail_plainly(job, GW_INTERNAL_ERROR);
    }
    return NULL;
}

static bool deliver(void *user, const route *route) {
    sink *out = user;
    gw_path *path = verified_path(out->job, out->problem, route);
    bool goes_on = path && (!out->receive || out->receive(out->user, path));
    if (out->paths)
        out->paths[out->count] = path;
    else
        gw_path_free(path);
    return goes_on && (!out->wanted || ++out->count < out->wanted) && job_running(out->job);
}

/* Returns whether the question was answered; "none" is a failure. */
static bool ask_for_paths(job *job, sink *out, request request, double effort) {
    struct job scope = job_nested(job);
    instance instance;
    out->job = &scope;
    request.receive = deliver;
    request.user = out;
    bool answered =
        compile(&scope, out->problem, &instance) && dispatch(&scope, &instance, &request, effort);
    job_end(&scope);
    out->job = NULL;
    return answered;
}

gw_path *find_path(job *job, const gw_problem *problem, const int *order) {
    gw_path *path = NULL;
    sink out = {.problem = problem, .paths = &path, .wanted = 1};
    ask_for_paths(job, &out, (request){order ? ASK_FIRST : ASK_ANY, .order = order}, UNBOUNDED);
    return path;
}

int has_path(job *job, const gw_problem *problem, double effort) {
    sink out = {.problem = problem, .wanted = 1};
    bool answered = ask_for_paths(job, &out, (request){.question = ASK_ANY}, effort);
    return answered || job_take_none(job) ? out.count : -1;
}

void list_paths(job *job, const gw_problem *problem, const int *order, gw_path_fn *receive,
                void *user) {
    sink out = {.problem = problem, .receive = receive, .user = user};
    ask_for_paths(job, &out, (request){ASK_LIST, .order = order}, UNBOUNDED);
}

int find_some_paths(job *job, const gw_problem *problem, double effort, int wanted,
                    gw_path **paths) {
    sink out = {.problem = problem, .paths = paths, .wanted = wanted};
    bool answered = ask_for_paths(job, &out, (request){.question = ASK_LIST}, effort);
    return answered || job_take_none(job) ? out.count : -1;
}

bool proves_unique(job *job, const gw_problem *problem, const route *known, uint64_t budget) {
    struct job scope = job_nested(job);
    instance instance;
    bool unique = compile(&scope, problem, &instance) &&
                  (engine_takes(&SEARCH_ENGINE, &instance, ASK_LIST)
                       ? search_proves_unique(&scope, &instance.board, known, budget)
                       : find_some_paths(&scope, problem, UNBOUNDED, 2, NULL) == 1);
    job_end(&scope);
    return unique;
}

gw_tally *count_paths(job *job, const gw_problem *problem, count_request wanted,
                      checkpoint *checkpoint) {
    struct job scope = job_nested(job);
    instance instance;
    histogram counts = {0};
    sink out = {&scope, problem, .wanted = 0};
    request request = {ASK_COUNT, .counts = &counts, .checkpoint = checkpoint, .receive = deliver,
                       .user = &out};
    bool may_have_paths = compile(&scope, problem, &instance);
    bool on_board = may_have_paths && instance.form == AS_BOARD;
    job_take_none(&scope);
    if (checkpoint && !job_failed(&scope))
        checkpoint_open(&scope, checkpoint, wanted, on_board ? &instance.board : NULL);
    if (may_have_paths && !job_failed(&scope)) {
        int64_t steps = (int64_t)instance.legs.steps;
        if (histogram_init(&scope, &counts, wanted, on_board ? instance.board.min_steps : steps,
                           on_board ? instance.board.max_steps : steps,
                           on_board ? board_length_stride(&instance.board) : 2))
            dispatch(&scope, &instance, &request, UNBOUNDED);
    } else if (!job_failed(&scope)) {
        histogram_init(&scope, &counts, wanted, 0, 0, 1);
    }
    gw_tally *tally = job_failed(&scope) ? NULL : tally_of(&scope, &counts);
    histogram_clear(&counts);
    job_end(&scope);
    return tally;
}

uint64_t bound_paths(job *job, const gw_problem *problem) {
    instance instance;
    if (!compile(job, problem, &instance)) {
        job_take_none(job);
        return 1;
    }
    if (instance.form == AS_BOARD)
        return board_bits(&instance.board);
    return monotone_bits((uint64_t)(problem->goal.row - problem->start.row),
                         (uint64_t)(problem->goal.col - problem->start.col));
}

bool parse_order(job *job, const char *text, int order[DIRECTIONS]) {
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

/* Any path comes first, so that a limit leaves one, and a proof of none has its usual reason. */
static bool keep_as_incumbent(void *incumbent, const route *route) {
    incumbent_offer(incumbent, route);
    return false;
}

static void settle(job *job, const instance *instance, incumbent *incumbent) {
    if (dispatch(job, instance,
                 &(request){ASK_ANY, .receive = keep_as_incumbent, .user = incumbent}, UNBOUNDED) &&
        !incumbent_is_settled(incumbent))
        dispatch(job, instance,
                 &(request){is_by_length(incumbent) ? ASK_BEST : ASK_BEST_WEIGHT,
                            .incumbent = incumbent},
                 UNBOUNDED);
}

static bool is_by_weight(gw_aim aim) {
    return aim == GW_LIGHTEST || aim == GW_HEAVIEST;
}

/* Whether every path weighs its steps times the weight of one. Lengths have methods of their own.
 */
static bool weighs_steps_alone(const gw_problem *problem) {
    return !problem->visit_weights && !problem->other_weights.count && !problem->turn_weight;
}

/* On a large board, compiling takes longer than finding the cheapest walk. NULL without failing if
 * that is not the answer. */
static gw_path *find_cheapest(job *job, const gw_problem *problem, aim aim) {
    struct job scope = job_nested(job);
    instance stated = {.form = AS_BOARD};
    incumbent incumbent;
    void *state = NULL;
    gw_path *path = NULL;
    if (is_only_a_graph(problem) && state_on_board(&scope, problem, &stated.board)) {
        stated.board.max_steps = stated.board.size;
        if (incumbent_init(&scope, &stated.board, &stated.board.weights, aim, &incumbent) &&
            WALKS_ENGINE.run(&scope, &stated, &(request){ASK_BEST_WEIGHT, .incumbent = &incumbent},
                             UNBOUNDED, &state) &&
            incumbent.best.steps)
            path = verified_path(&scope, problem, &incumbent.best);
    }
    job->context->engine = WALKS_ENGINE.name;
    job_end(&scope);
    return path;
}

static gw_path *find_best(job *job, const gw_problem *problem, gw_aim wanted, int64_t *bound) {
    bool has_weights = is_by_weight(wanted) && !weighs_steps_alone(problem);
    int64_t unit = is_by_weight(wanted) && !has_weights ? problem->step_weight : 1;
    aim aim = (wanted == GW_LONGEST || wanted == GW_HEAVIEST) == (unit >= 0) ? MAXIMISE : MINIMISE;
    instance instance;
    incumbent incumbent;
    gw_path *cheapest = has_weights ? find_cheapest(job, problem, aim) : NULL;
    if (cheapest) {
        *bound = cheapest->weight;
        return cheapest;
    }
    if (job_failed(job) || !(has_weights ? compile_with_weights : compile)(job, problem, &instance))
        return NULL;
    if (instance.form == AS_LEGS || unit == 0) { /* all paths are equally good */
        gw_path *path = find_path(job, problem, NULL);
        if (path)
            *bound = is_by_weight(wanted) ? path->weight : (int64_t)path->steps;
        return path;
    }
    if (!incumbent_init(job, &instance.board, has_weights ? &instance.board.weights : &PATH_LENGTH,
                        aim, &incumbent))
        return NULL;
    settle(job, &instance, &incumbent);
    *bound = unit * (incumbent_is_settled(&incumbent) ? incumbent.value : incumbent.bound);
    struct job afterwards = {.context = job->context, .background = job_failed(job)};
    gw_path *path =
        incumbent.best.steps ? verified_path(&afterwards, problem, &incumbent.best) : NULL;
    if (job_end(&afterwards) != GW_OK && !job_failed(job))
        job->status = afterwards.status;
    return path;
}

gw_path *find_best_path(job *job, const gw_problem *problem, gw_aim aim, int64_t *bound) {
    const int64_t plain_bounds[] = {[GW_SHORTEST] = 0,
                                    [GW_LONGEST] = (int64_t)problem->rows * problem->cols,
                                    [GW_LIGHTEST] = -problem->weight_mass,
                                    [GW_HEAVIEST] = problem->weight_mass};
    *bound = 0;
    if ((unsigned)aim >= ARRAY_LENGTH(plain_bounds)) {
        job_fail(job, GW_BAD_ARGUMENT, "there is no aim %d", (int)aim);
        return NULL;
    }
    *bound = plain_bounds[aim];
    return find_best(job, problem, aim, bound);
}

gw_status gw_optimise(gw_context *context, const gw_problem *problem, gw_aim aim, gw_path **path,
                      int64_t *bound) {
    job job = job_begin(context);
    *path = find_best_path(&job, problem, aim, bound);
    return job_end(&job);
}

gw_problem *narrow_to_best(job *job, const gw_problem *problem, gw_aim aim) {
    int64_t value = 0;
    gw_path *path = find_best_path(job, problem, aim, &value);
    bool is_found = !job_take_none(job) && path;
    gw_problem *best = job_failed(job) ? NULL : problem_copy(job, problem);
    if (best && is_found && is_by_weight(aim) && !weighs_steps_alone(problem))
        best->total = (range){value, value};
    else if (best && is_found && !problem->all_cells &&
             (!is_by_weight(aim) || problem->step_weight))
        best->min_steps = best->max_steps = (int64_t)path->steps;
    gw_path_free(path);
    return best;
}

gw_status gw_narrow(gw_context *context, const gw_problem *problem, gw_aim aim, gw_problem **best) {
    job job = job_begin(context);
    *best = narrow_to_best(&job, problem, aim);
    return job_end(&job);
}

gw_status gw_list_in_order(gw_context *context, const gw_problem *problem, const char *order,
                           gw_path_fn *receive, void *user) {
    job job = job_begin(context);
    int directions[DIRECTIONS] = {0};
    if (!order || parse_order(&job, order, directions))
        list_paths(&job, problem, order ? directions : NULL, receive, user);
    return job_end(&job);
}

gw_status gw_list(gw_context *context, const gw_problem *problem, gw_path_fn *receive, void *user) {
    return gw_list_in_order(context, problem, NULL, receive, user);
}

gw_status gw_sample(gw_context *context, const gw_problem *problem, uint64_t count,
                    gw_path_fn *receive, void *user) {
    job job = job_begin(context);
    sink out = {.problem = problem, .receive = receive, .user = user};
    ask_for_paths(&job, &out, (request){ASK_SAMPLE, .samples = count}, UNBOUNDED);
    return job_end(&job);
}

static gw_status count_as_set(gw_context *context, const gw_problem *problem,
                              checkpoint *checkpoint, gw_tally **tally) {
    job job = job_begin(context);
    uint64_t modulus = job_option(&job, GW_OPTION_MODULUS);
    count_request request = {.modular = modulus != 0,
                             .by_length = job_option(&job, GW_OPTION_BY_LENGTH),
                             .modulus = modulus == GW_MODULUS_2_64 ? 0 : modulus,
                             .up_to = job_option(&job, GW_OPTION_UP_TO)};
    *tally = NULL;
    if (request.up_to && (request.modular || request.by_length))
        job_fail(&job, GW_BAD_ARGUMENT, "a count that stops early has no modulus and no lengths");
    else
        *tally = count_paths(&job, problem, request, checkpoint);
    return job_end(&job);
}

gw_status gw_count(gw_context *context, const gw_problem *problem, gw_tally **tally) {
    return count_as_set(context, problem, NULL, tally);
}

gw_status gw_count_resumable(gw_context *context, const gw_problem *problem, const gw_store *store,
                             uint64_t interval_ms, gw_tally **tally) {
    checkpoint checkpoint = {store, .interval = (double)interval_ms / 1000};
    gw_status status = gw_fingerprint(context, problem, &checkpoint.fingerprint);
    *tally = NULL;
    return status == GW_OK ? count_as_set(context, problem, &checkpoint, tally) : status;
}

gw_status gw_count_bound(gw_context *context, const gw_problem *problem, uint64_t *bits) {
    job job = job_begin(context);
    *bits = bound_paths(&job, problem);
    return job_end(&job);
}
