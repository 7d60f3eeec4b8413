/* Checks a program's output as a judge does, by what stands between white space. */
#ifndef GW_CONTEST_CHECK_H
#define GW_CONTEST_CHECK_H

#include "contest/contest.h"

/* Moves `output` past its answer to the case, or fails with GW_WRONG. */
bool check_output(scanner *output, const gw_contest *contest, const gw_problem *problem,
                  size_t number);
/* Fails with GW_WRONG if more than white space is left. */
bool check_output_ends(scanner output);

#endif
