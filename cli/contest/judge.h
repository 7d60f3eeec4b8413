/* Exactly what a contest's judge expects. The web page shares this, so it prints nothing. */
#ifndef GW_CLI_CONTEST_JUDGE_H
#define GW_CLI_CONTEST_JUDGE_H

#include "draft.h"
#include "gridwalk/gridwalk.h"

/* The cells as row * columns + column, and a newline. */
void put_cell_numbers(draft *out, const gw_problem *problem, const gw_path *path);

/* `order` may be NULL. */
gw_status put_judges_answer(gw_context *context, draft *out, const gw_problem *problem,
                            const char *order);
/* The answers to all problems of a test. The caller frees them, whatever the result. */
gw_status answer_test(gw_context *context, gw_format format, blob input, blob *answers);

#endif
