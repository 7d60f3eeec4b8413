/* A table with a weight for visiting each cell, or # for a blocked one. */
#ifndef GW_FORMAT_WEIGHTS_H
#define GW_FORMAT_WEIGHTS_H

#include "format/matrix.h"

bool measure_weights(scanner text, bool has_size, table *t);
bool read_weights(const table *t, gw_problem *problem);

/* For a bare matrix, which goes right and down as LeetCode 64 does unless a line says otherwise. */
bool guess_moves(const table *t, matrix_setting setting, gw_problem *problem);

#endif
