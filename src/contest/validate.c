#include "contest/validate.h"

#include "query/query.h"

gw_problem *paths_asked_for(job *job, const gw_contest *contest, const gw_problem *problem) {
    return contest->about.has_aim ? narrow_to_best(job, problem, contest->about.aim)
                                  : problem_copy(job, problem);
}

static const char *place_of(const scanner *in, const test_case *c, const rule_line *rule,
                            int entry) {
    int variable = rule->cell[GW_ROW].variable;
    return in->text + (variable == NO_VARIABLE ? c->place : c->places[variable].items[entry]);
}

static bool check_free(const input *from, const test_case *c, const gw_problem *problem,
                       bool is_goal) {
    const gw_contest *contest = from->contest;
    gw_cell end = is_goal ? problem->goal : problem->start;
    if (!(contest->promises & (is_goal ? FREE_GOAL : FREE_START)) ||
        !(problem_marks(problem, end) & MARK_BLOCK))
        return true;
    const char *place = from->in.text + c->place;
    for (const rule_line *rule = contest->rules; rule < contest->rules + contest->rule_count;
         rule++)
        for (int entry = 0; entry < times_of(c, rule->times); entry++)
            if (rule->use == AS_KNIGHT ||
                (rule->use == AS_WALL && same_cell(cell_of_rule(c, rule, entry), end)))
                place = place_of(&from->in, c, rule, rule->times == NO_VARIABLE ? 0 : entry);
    return scan_fail(&from->in, place,
                     is_goal ? N_("the goal is blocked, and the statement promises otherwise")
                             : N_("the start is blocked, and the statement promises otherwise"));
}

static bool check_walls_differ(const input *from, const test_case *c, const gw_problem *problem) {
    const gw_contest *contest = from->contest;
    job *job = from->in.job;
    gw_problem *seen = problem_new(job, problem->rows, problem->cols, problem->monotone);
    for (const rule_line *rule = contest->rules; rule < contest->rules + contest->rule_count;
         rule++) {
        for (int entry = 0;
             rule->use == AS_WALL && entry < times_of(c, rule->times) && !job_failed(job);
             entry++) {
            mark wall = {cell_of_rule(c, rule, entry), MARK_BLOCK};
            if (problem_has_mark(seen, wall))
                scan_fail(&from->in, place_of(&from->in, c, rule, entry),
                          "this wall is there twice, and the statement promises otherwise");
            else if (problem_contains(seen, wall.cell))
                problem_add_mark(job, seen, wall);
        }
    }
    gw_problem_free(seen);
    return !job_failed(job);
}

static bool check_paths(const input *from, const test_case *c, const gw_problem *problem) {
    job *job = from->in.job;
    const char *place = from->in.text + c->place;
    gw_path_free(find_path(job, problem, NULL));
    char why_not[MESSAGE_SIZE];
    memcpy(why_not, job->context->message, sizeof why_not);
    if (job_take_none(job))
        return scan_fail(&from->in, place, "the test has no path: %s", why_not);
    if (!(from->contest->promises & ONE_PATH) || job_failed(job))
        return !job_failed(job);
    gw_problem *asked = paths_asked_for(job, from->contest, problem);
    if (asked && find_some_paths(job, asked, UNBOUNDED, 2, NULL) == 2) {
        scan_fail(&from->in, place,
                  "the test has more than one path, and the statement promises one");
        job->context->reason = "several-paths";
    }
    gw_problem_free(asked);
    return !job_failed(job);
}

static bool keeps_promises(const input *from, const test_case *c, const gw_problem *problem) {
    unsigned promises = from->contest->promises;
    return problem->rows == 0 ||
           (check_free(from, c, problem, false) && check_free(from, c, problem, true) &&
            (!(promises & TWO_ENDS) || !problem_is_single_cell(problem) ||
             scan_fail(&from->in, from->in.text + c->place,
                       "the start is the goal, and the statement promises otherwise")) &&
            (!(promises & DIFFERENT_WALLS) || check_walls_differ(from, c, problem)) &&
            (!(promises & (A_PATH | ONE_PATH)) || check_paths(from, c, problem)));
}

bool validate_test(input from) {
    job *job = from.in.job;
    for (test_case c; read_case(&from, &c); release_case(job, &c)) {
        gw_problem *problem = problem_of_case(&from.in, from.contest, &c, NULL);
        bool is_kept = problem && keeps_promises(&from, &c, problem);
        gw_problem_free(problem);
        if (!is_kept)
            return false;
    }
    return !job_failed(job) && check_rest(&from);
}

bool is_valid_test(job *job, const gw_contest *contest, const buffer *text) {
    struct job scope = job_nested(job);
    const char *bytes = buffer_text(text);
    bool is_valid = !job_failed(job) &&
                    validate_test((input){
                        {&scope, bytes, bytes, bytes + text->length}, contest, .is_strict = true});
    if (scope.status == GW_BAD_INPUT)
        job_recover(&scope);
    job_end(&scope);
    return is_valid;
}

gw_status gw_contest_validate(gw_context *context, const gw_contest *contest, const char *test,
                              size_t size, gw_value_fn *receive, void *user) {
    job job = job_begin(context);
    scanner in = {&job, test, test, test + size};
    if (size > GW_MAX_INPUT_BYTES)
        scan_fail(&in, test, "the input is larger than the limit of 64 MiB");
    else
        validate_test((input){in, contest, true, .receive = receive, .user = user});
    job.status = job.status == GW_BAD_INPUT ? GW_WRONG : job.status;
    return job_end(&job);
}
