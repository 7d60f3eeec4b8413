/* Makes test files. */
#ifndef GW_CLI_CONTEST_TESTS_H
#define GW_CLI_CONTEST_TESTS_H

#include "contest/traps.h"
#include "session.h"

/* For pawn, the rows and columns are the goal's n and m. */
typedef struct test_plan {
    gw_format kind; /* GW_FORMAT_AUTO if the tests come from the contest's description alone */
    const gw_contest_info *contest; /* NULL for a puzzle */
    int32_t rows, cols;
    bool varies;    /* each problem has a size of its own, up to that */
    bool is_judged; /* by the models in traps.h */
    uint64_t seed;  /* for the choices that the library does not make */
    draft *made;    /* for puzzles, which must differ: see distinct.h */
} test_plan;

/* The largest tests that the options ask for. */
test_plan plan_tests(const session *s);
bool within_contest_limits(test_plan plan);
/* From the smallest at 0 to `largest` at 1. */
test_plan scaled_plan(test_plan largest, double share);

gw_status generate_problem(gw_context *context, test_plan *plan, gw_problem **problem);

/* A test file: one problem, or several cases. The caller frees it, whatever the result. */
gw_status make_test(session *s, test_plan *plan, blob *input);

/* Tests from small to large, which between them expose every classic mistake. */
typedef struct test_set {
    test_plan largest, last; /* the latter is that of the test just made */
    uint64_t count, made;
    mistakes unexposed;
} test_set;

static inline uint64_t tests_in_a_set(test_plan plan) {
    return plan.kind ? 10 : GW_TESTS_IN_A_SET;
}

test_set begin_set(test_plan largest, uint64_t count);
gw_status make_next_test(session *s, test_set *set, blob *input);

#endif
