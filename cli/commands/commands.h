/* Each command returns its exit code. */
#ifndef GW_CLI_COMMANDS_H
#define GW_CLI_COMMANDS_H

#include "kinds.h"

int run_solve(session *s);
int run_count(session *s);
int run_list(session *s);
int run_sample(session *s);
int run_judge(session *s);
int run_check(session *s);
int run_validate(session *s);
int run_stress(session *s);
int run_contests(session *s);
int run_generate(session *s);
int run_hint(session *s);
int run_draw(session *s);
int run_convert(session *s);
int run_combine(session *s);

/* Checkers have exit codes of their own, for bad usage too. */
int check_usage_code(const options *options);

#endif
