/* Separate contexts at work together, on shared problems. Run it under ThreadSanitizer too. */
#include <pthread.h>
#include <sched.h>
#include <stdatomic.h>

#include "support/helpers.h"

enum { CALLERS = 3 };

typedef struct caller {
    pthread_t thread;
    gw_context *context;
    const gw_problem *castle, *board;
    gw_status status;
    gw_tally *tally;
} caller;

static void *solve_and_count(void *argument) {
    caller *c = argument;
    gw_problem *own = NULL;
    gw_path *paths[2] = {NULL, NULL};
    gw_set(c->context, GW_OPTION_THREADS, 3);
    gw_set(c->context, GW_OPTION_MODULUS, 1000000007);
    c->status = gw_generate(c->context, GW_FORMAT_TRACKS, 8, 8, &own);
    if (c->status == GW_OK)
        c->status = gw_solve(c->context, own, NULL, &paths[0]);
    if (c->status == GW_OK)
        c->status = gw_solve(c->context, c->castle, NULL, &paths[1]);
    if (c->status == GW_OK)
        c->status = gw_count(c->context, c->board, &c->tally);
    gw_path_free(paths[0]);
    gw_path_free(paths[1]);
    gw_problem_free(own);
    return NULL;
}

static void contexts_work_side_by_side(void **state) {
    gw_problem *castle = NULL, *board = parse(*state, "size 15 15");
    caller callers[CALLERS];
    assert_ok(gw_set(*state, GW_OPTION_FILL, 25));
    assert_ok(gw_generate(*state, GW_FORMAT_CASTLE, 24, 24, &castle));
    for (caller *c = callers; c < callers + CALLERS; c++) {
        *c = (caller){.context = gw_context_new(), .castle = castle, .board = board};
        assert_int_equal(pthread_create(&c->thread, NULL, solve_and_count, c), 0);
    }
    for (caller *c = callers; c < callers + CALLERS; c++) {
        pthread_join(c->thread, NULL);
        assert_ok(c->status);
        assert_string_equal(gw_tally_total(c->tally), "172209363"); /* OEIS A007764, reduced */
        gw_tally_free(c->tally);
        gw_context_free(c->context);
    }
    gw_problem_free(castle);
    gw_problem_free(board);
}

typedef struct endless_count {
    gw_context *context;
    const gw_problem *board;
    atomic_bool under_way;
    gw_status status;
} endless_count;

static void notice_progress(void *user, const char *activity, double done, double seconds) {
    (void)seconds;
    if (strcmp(activity, "counting") == 0 && done > 0)
        atomic_store(&((endless_count *)user)->under_way, true);
}

static void *count_endlessly(void *argument) {
    endless_count *work = argument;
    gw_tally *tally = NULL;
    work->status = gw_count(work->context, work->board, &tally);
    atomic_store(&work->under_way, true);
    return NULL;
}

static void another_thread_can_cancel_work_under_way(void **state) {
    gw_problem *board = parse(*state, "size 15 100000");
    endless_count work = {.context = *state, .board = board};
    pthread_t thread;
    assert_ok(gw_set(*state, GW_OPTION_THREADS, 3));
    assert_ok(gw_set(*state, GW_OPTION_MODULUS, 7));
    gw_set_progress(*state, notice_progress, &work);
    assert_int_equal(pthread_create(&thread, NULL, count_endlessly, &work), 0);
    while (!atomic_load(&work.under_way))
        sched_yield();
    gw_cancel(*state, true);
    pthread_join(thread, NULL);
    assert_int_equal(work.status, GW_CANCELLED);
    assert_string_equal(gw_engine(*state), "dense-sweep");
    gw_problem_free(board);
}

int main(void) {
    const struct CMUnitTest tests[] = {TEST(contexts_work_side_by_side),
                                       TEST(another_thread_can_cancel_work_under_way)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
