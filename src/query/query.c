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
    if (path && verify_path(job, problem, path))
        return path;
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

/* Any path comes first, so that a limit leaves one, and a proof of none has its usual reason. */
static bool keep_as_record(void *record, const route *route) {
    record_offer(record, route);
    return false;
}

static gw_path *find_best(job *job, const gw_problem *problem, aim aim, int64_t *bound) {
    instance instance;
    record record;
    if (!compile(job, problem, &instance))
        return NULL;
    if (instance.form == AS_LEGS) { /* all paths are equally long */
        *bound = (int64_t)instance.legs.steps;
        return find_path(job, problem, NULL);
    }
    if (!record_init(job, &instance.board, aim, &record))
        return NULL;
    if (dispatch(job, &instance, &(request){ASK_ANY, .receive = keep_as_record, .user = &record},
                 UNBOUNDED) &&
        !record_is_settled(&record))
        dispatch(job, &instance, &(request){ASK_BEST, .record = &record}, UNBOUNDED);
    *bound = record_is_settled(&record) ? record.best.steps : record.bound;
    struct job afterwards = {.context = job->context, .background = job_failed(job)};
    gw_path *path = record.best.steps ? verified_path(&afterwards, problem, &record.best) : NULL;
    if (job_end(&afterwards) != GW_OK && !job_failed(job))
        job->status = afterwards.status;
    return path;
}

gw_status gw_optimise(gw_context *context, const gw_problem *problem, gw_aim aim, gw_path **path,
                      int64_t *bound) {
    job job = job_begin(context);
    *path = NULL;
    *bound = aim == GW_LONGEST ? (int64_t)problem->rows * problem->cols : 0;
    if (aim != GW_SHORTEST && aim != GW_LONGEST)
        job_fail(&job, GW_BAD_ARGUMENT, "there is no aim %d", (int)aim);
    else
        *path = find_best(&job, problem, aim == GW_LONGEST ? LONGEST : SHORTEST, bound);
    return job_end(&job);
}

gw_status gw_list(gw_context *context, const gw_problem *problem, gw_path_fn *receive, void *user) {
    job job = job_begin(context);
    sink out = {.problem = problem, .receive = receive, .user = user};
    ask_for_paths(&job, &out, (request){.question = ASK_LIST}, UNBOUNDED);
    return job_end(&job);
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
