/* Work that is cut short is "unknown", in every engine. */
#include "support/helpers.h"

static bool go_on(void *user, const gw_path *path) {
    (void)user;
    return path != NULL;
}

static gw_status solve_first(gw_context *context, const gw_problem *problem) {
    gw_path *path = NULL;
    gw_status status = gw_solve(context, problem, "LURD", &path);
    gw_path_free(path);
    return status;
}

static gw_status count(gw_context *context, const gw_problem *problem) {
    gw_tally *tally = NULL;
    gw_status status = gw_count(context, problem, &tally);
    assert_int_equal(tally != NULL, status == GW_OK);
    gw_tally_free(tally);
    return status;
}

static gw_status list(gw_context *context, const gw_problem *problem) {
    return gw_list(context, problem, go_on, NULL);
}

static gw_status sample(gw_context *context, const gw_problem *problem) {
    return gw_sample(context, problem, UINT64_MAX, go_on, NULL);
}

#define ROOMY "9 9 9 9 9 9 9 9 9 9 9 9 9 9 9 9 9 9 9 9 9 9 9 9 9 9 9 9 9"

static const struct {
    const char *text;
    gw_status (*ask)(gw_context *, const gw_problem *);
} LONG_WORK[] = {
    {"29\n" ROOMY "\n" ROOMY, solve_first},
    {"29\n" ROOMY "\n" ROOMY, count},
    {"size 17 400", count},
    {"size 12 12", list},
    {"40 40 9 9", list},
    {"size 9 9", sample},
    {"40 40 9 9", sample},
};

static void assert_all_end_with(gw_context *context, gw_status status, const char *reason) {
    for (size_t i = 0; i < 2 * LENGTH(LONG_WORK); i++) {
        gw_cancel(context, false);
        gw_problem *problem = parse(context, LONG_WORK[i / 2].text);
        assert_ok(gw_set(context, GW_OPTION_THREADS, 1 + i % 2));
        assert_int_equal(LONG_WORK[i / 2].ask(context, problem), status);
        assert_string_equal(gw_reason(context), reason);
        gw_problem_free(problem);
    }
}

static void a_time_limit_ends_the_work(void **state) {
    assert_ok(gw_set(*state, GW_OPTION_TIME_LIMIT_MS, 30));
    assert_all_end_with(*state, GW_TIME_LIMIT, "time-limit");
}

static void cancel_on_report(void *context, const char *activity, double done, double seconds) {
    assert_true(*activity && done <= 1 && seconds > 0);
    gw_cancel(context, true);
}

static void cancelling_ends_the_work(void **state) {
    gw_set_progress(*state, cancel_on_report, *state);
    assert_all_end_with(*state, GW_CANCELLED, "interrupted");
}

static void a_count_that_cannot_fit_gives_its_estimate(void **state) {
    static const char *const CASES[] = {"size 16 16", "size 30 30", "size 500 500"};
    assert_ok(gw_set(*state, GW_OPTION_MEMORY_LIMIT, 12 << 20));
    for (size_t i = 0; i < LENGTH(CASES); i++) {
        gw_problem *problem = parse(*state, CASES[i]);
        assert_int_equal(count(*state, problem), GW_MEMORY_LIMIT);
        assert_contains(gw_message(*state), "the limit is 12 MiB");
        assert_contains(gw_message(*state), "shorter side");
        gw_problem_free(problem);
    }
}

static void oversized_input_is_refused_unread(void **state) {
    gw_reader *reader = NULL;
    gw_problem *problem = NULL;
    assert_int_equal(gw_reader_new(*state, "", GW_MAX_INPUT_BYTES + 1, GW_FORMAT_AUTO, &reader),
                     GW_BAD_INPUT);
    assert_int_equal(gw_problem_new(*state, 2000, 2001, GW_ORTHOGONAL, &problem), GW_BAD_ARGUMENT);
    assert_int_equal(gw_problem_new(*state, 1, GW_MAX_MONOTONE_SIDE + 1, GW_MONOTONE, &problem),
                     GW_BAD_ARGUMENT);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        TEST(a_time_limit_ends_the_work),
        TEST(cancelling_ends_the_work),
        TEST(a_count_that_cannot_fit_gives_its_estimate),
        TEST(oversized_input_is_refused_unread),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
