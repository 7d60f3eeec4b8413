/* Holds a test to its contest's layout, limits and promises. */
#ifndef GW_CONTEST_VALIDATE_H
#define GW_CONTEST_VALIDATE_H

#include "contest/input.h"

/* Fails with GW_BAD_INPUT at the first fault. The reader must be strict. */
bool validate_test(input from);

/* Fails only if it cannot tell. */
bool is_valid_test(job *job, const gw_contest *contest, const buffer *text);

/* A copy with just the paths that the question is about. NULL on failure. */
gw_problem *paths_asked_for(job *job, const gw_contest *contest, const gw_problem *problem);

#endif
