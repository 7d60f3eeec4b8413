/* The three contests: their limits, their test files and their answers. */
#ifndef GW_CLI_CONTEST_H
#define GW_CLI_CONTEST_H

#include "session.h"

enum {
    CASTLE_MOST_SIDE = 20,
    PAWN_MOST = 20,
    MAZE_LEAST_SIDE = 2,
    MAZE_MOST_SIDE = 6,
    MAZE_MOST_STEPS = 49
};

enum { KATTIS_ACCEPTED = 42, KATTIS_REJECTED = 43 };

/* ---- answers.c ---- */

/* Writes exactly what the judge expects. `order` may be NULL. */
gw_status put_judges_answer(gw_context *context, FILE *out, const gw_problem *problem,
                            const char *order);
/* The answers to all problems of a test. The caller frees them, whatever the result. */
gw_status answer_test(gw_context *context, blob input, blob *answers);

enum { RULING_MESSAGE_SIZE = 512 };

typedef struct ruling {
    enum { RULING_RIGHT, RULING_WRONG, RULING_MALFORMED, RULING_FAULT } verdict;
    char message[RULING_MESSAGE_SIZE];
} ruling;

/* Judges a program's whole output as the contest would. */
ruling rule_on(gw_context *context, gw_format format, blob input, blob output);

/* ---- tests.c ---- */

/* For pawn, the rows and columns are the goal's n and m. */
typedef struct test_plan {
    gw_format kind;
    int32_t rows, cols;
    bool varies;   /* each problem has a size of its own, up to that */
    uint64_t seed; /* for those sizes */
} test_plan;

/* The largest that the contest allows. */
test_plan contest_plan(gw_format kind, uint64_t seed);
bool within_contest_limits(test_plan plan);
/* From the smallest at 0 to `largest` at 1. */
test_plan scaled_plan(test_plan largest, double share);

gw_status generate_problem(gw_context *context, test_plan *plan, gw_problem **problem);
/* A test file: one problem, or several mazes. The caller frees it, whatever the result. */
gw_status make_test(gw_context *context, test_plan *plan, blob *input);

/* Writes one of a series of problems so that the series can be read back, or as JSON. */
gw_status put_problem(const session *s, FILE *out, const gw_problem *problem, gw_format format,
                      bool first);
void end_problems(const session *s, FILE *out, gw_format format);

/* ---- validator.c ---- */

typedef struct validation {
    gw_status status; /* GW_OK, GW_WRONG, or why it could not be decided */
    size_t line, column;
    char message[160];
    gw_problem *castle;
    gw_path *paths[2]; /* both set if the castle has several */
} validation;

validation validate_test(gw_context *context, gw_format kind, blob text);
void validation_free(validation *result);

#endif
