/* What a format can hold. */
#ifndef GW_FORMAT_LIMITS_H
#define GW_FORMAT_LIMITS_H

#include "model/features.h"
#include "model/problem.h"
#include "text/scanner.h"

/* A new problem, or an error at `place` if the size passes the limits. */
gw_problem *sized_problem(const scanner *in, const char *place, int64_t rows, int64_t cols,
                          bool monotone);

/* In words, the first feature of the problem outside `allowed`, or NULL. A format that allows
 * counts needs them all. */
const char *feature_beyond(const gw_problem *problem, unsigned allowed);

#endif
