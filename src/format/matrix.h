/* What a matrix of numbers means, where no line says so. LeetCode 63 (Unique Paths II) and 980
 * (Unique Paths III) set the custom. */
#ifndef GW_FORMAT_MATRIX_H
#define GW_FORMAT_MATRIX_H

#include "format/map.h"

/* What stands around the matrix. */
typedef struct matrix_setting {
    span name; /* of its variable; may be empty */
    bool has_moves, has_steps;
} matrix_setting;

/* Gives the problem the rules that go with the legend, and notes them. Fails where another reading
 * is as likely. */
bool guess_legend(const table *t, matrix_setting setting, gw_problem *problem, legend *legend);

/* Fails unless its name is one under which paths go right and down. */
bool check_name_of_matrix(const table *t, matrix_setting setting);

#endif
