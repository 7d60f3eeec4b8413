/* Any bytes give problems or an error with a place, and what is read survives being written. */
#include <stdlib.h>
#include <string.h>

#include "gridwalk/gridwalk.h"

enum { LARGEST_WORKED_ON = 400, MOST_PROBLEMS = 8 };

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size);

static void require(bool condition) {
    if (!condition)
        abort();
}

static void check_round_trip(gw_context *context, const gw_problem *problem, gw_format format) {
    char *text = NULL, *again = NULL;
    gw_reader *reader = NULL;
    gw_problem *copy = NULL;
    if (gw_write(context, problem, format, &text) != GW_OK)
        return;
    require(gw_reader_new(context, text, strlen(text), GW_FORMAT_AUTO, &reader) == GW_OK);
    require(gw_read(context, reader, &copy) == GW_OK);
    require(gw_write(context, copy, GW_FORMAT_AUTO, &again) == GW_OK && strcmp(text, again) == 0);
    gw_text_free(text);
    gw_text_free(again);
    gw_problem_free(copy);
    gw_reader_free(reader);
}

static void work_on(gw_context *context, const gw_problem *problem) {
    for (int format = GW_FORMAT_GRID; format <= GW_FORMAT_YAJILIN; format++)
        check_round_trip(context, problem, (gw_format)format);
    gw_path *path = NULL;
    char *picture = NULL;
    require(gw_write_link(context, problem, &picture) != GW_INTERNAL_ERROR);
    gw_text_free(picture);
    gw_set(context, GW_OPTION_TIME_LIMIT_MS, 5);
    require(gw_solve(context, problem, NULL, &path) != GW_INTERNAL_ERROR);
    gw_set(context, GW_OPTION_TIME_LIMIT_MS, 0);
    require(gw_draw(context, problem, path, GW_STYLE_ASCII, &picture) == GW_OK);
    gw_text_free(picture);
    gw_path_free(path);
}

/* The bytes as a contest's description, and as the input and output of a built-in one. */
static void try_contests(gw_context *context, const uint8_t *bytes, size_t size) {
    gw_contest *contest = NULL;
    gw_reader *reader = NULL;
    gw_problem *problem = NULL;
    char *text = NULL;
    gw_set(context, GW_OPTION_TIME_LIMIT_MS, 5);
    if (gw_contest_new(context, bytes, size, &contest) == GW_OK &&
        gw_contest_generate(context, contest, size % 8, 4, 4, &text) == GW_OK)
        require(gw_contest_validate(context, contest, text, strlen(text), NULL, NULL) != GW_WRONG);
    gw_text_free(text);
    gw_contest_free(contest);
    require(gw_contest_at(context, size % 20, &contest) == GW_OK);
    gw_contest_validate(context, contest, (const char *)bytes, size, NULL, NULL);
    const char *sample = gw_describe_contest(contest)->sample;
    if (gw_contest_reader(context, contest, sample, strlen(sample), &reader) == GW_OK &&
        gw_read(context, reader, &problem) == GW_OK)
        gw_contest_check(context, contest, problem, 1, (const char *)bytes, size, &(size_t){0});
    gw_problem_free(problem);
    gw_reader_free(reader);
    gw_contest_free(contest);
    gw_set(context, GW_OPTION_TIME_LIMIT_MS, 0);
}

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size) {
    gw_context *context = gw_context_new();
    try_contests(context, bytes, size);
    gw_reader *reader = NULL;
    gw_format format = size % 2 ? GW_FORMAT_AUTO : (gw_format)(size / 2 % (GW_FORMAT_YAJILIN + 1));
    gw_status status = gw_reader_new(context, bytes, size, format, &reader);
    for (int i = 0; i < MOST_PROBLEMS && status == GW_OK; i++) {
        gw_problem *problem = NULL;
        status = gw_read(context, reader, &problem);
        if (problem &&
            (int64_t)gw_problem_size(problem, GW_ROW) * gw_problem_size(problem, GW_COLUMN) <=
                LARGEST_WORKED_ON)
            work_on(context, problem);
        gw_problem_free(problem);
    }
    size_t line = 0, column = 0;
    gw_position(context, &line, &column);
    require(status == GW_OK || status == GW_END ||
            (status == GW_BAD_INPUT && line > 0 && column > 0));
    gw_reader_free(reader);
    gw_context_free(context);
    return 0;
}
