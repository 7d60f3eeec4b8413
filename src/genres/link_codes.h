/* The codes in which puzz.link's addresses hold clues, as pzprjs defines them in Encode.js. */
#ifndef GW_GENRES_LINK_CODES_H
#define GW_GENRES_LINK_CODES_H

#include "model/problem.h"
#include "text/scanner.h"

/* 0 to 9, then a to z. Returns -1 after a failure. */
int take_digit(scanner *in, int base);

static inline gw_cell cell_at(const gw_problem *problem, int index) {
    return (gw_cell){index / problem->cols, index % problem->cols};
}

#endif
