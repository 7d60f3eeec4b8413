/* Any bytes, as an answer to each kind of problem, are right, wrong or malformed. */
#include <stdlib.h>
#include <string.h>

#include "gridwalk/gridwalk.h"

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size);

static const char PROBLEMS[] =
    "4\n2 4 3 4\n4 3 3 3\n---\n6 6 3 3\n---\n3 4 5\nS.X.\n..X.\n...D\n---\n"
    "link 0 0 0 1\nwall 1 1 1 2\nS..\n.o.\n#.G\n---\n1 1 1\n---\n0\n";

static bool ignore(void *user, const gw_hint *hint) {
    (void)user, (void)hint;
    return true;
}

static void judge(gw_context *context, const gw_problem *problem, const uint8_t *bytes, size_t size,
                  gw_format format) {
    gw_reader *answers = NULL;
    gw_reader_new(context, bytes, size, format, &answers);
    for (int i = 0; answers && i < 3; i++) {
        gw_status status = gw_review(context, i < 2 ? problem : NULL, answers, ignore, NULL);
        if (status != GW_OK && status != GW_WRONG && status != GW_BAD_INPUT)
            abort();
    }
    gw_reader_free(answers);
}

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size) {
    gw_context *context = gw_context_new();
    gw_reader *problems = NULL;
    gw_reader_new(context, PROBLEMS, strlen(PROBLEMS), GW_FORMAT_AUTO, &problems);
    for (gw_problem *problem = NULL; gw_read(context, problems, &problem) == GW_OK;
         gw_problem_free(problem)) {
        judge(context, problem, bytes, size, GW_FORMAT_AUTO);
        judge(context, problem, bytes, size, gw_problem_format(problem));
    }
    gw_reader_free(problems);
    gw_context_free(context);
    return 0;
}
