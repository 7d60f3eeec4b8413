/* The bracketed matrices of LeetCode 63 (Unique Paths II) and 980 (Unique Paths III). */
#ifndef GW_FORMAT_MATRIX_H
#define GW_FORMAT_MATRIX_H

#include "model/problem.h"
#include "text/scanner.h"

/* Whether "[[" comes next, perhaps after "Input: grid =". */
bool starts_matrix(scanner in);

gw_problem *read_matrix(scanner *in);

#endif
