/* The codes in which puzz.link's addresses hold clues, as pzprjs defines them in Encode.js. */
#ifndef GW_GENRES_LINK_CODES_H
#define GW_GENRES_LINK_CODES_H

#include "model/problem.h"
#include "text/scanner.h"

/* 0 to 9, then a to z. These return -1 after a failure. */
int take_digit(scanner *in, int base);
int take_hexadecimal(scanner *in, int digits);

void put_digit(buffer *out, int digit);
/* For a run of empty squares. `first` is the digit for one, and the others run up to z. */
void put_gap(buffer *out, int squares, int first);

static inline bool take_character(scanner *in, char wanted) {
    bool is_there = in->at < in->end && *in->at == wanted;
    in->at += is_there;
    return is_there;
}

static inline int squares_of(const gw_problem *problem) {
    return squares_along(problem, GW_ROW) * squares_along(problem, GW_COLUMN);
}

/* Squares are numbered in row order. */
static inline gw_cell square_at(const gw_problem *problem, int index) {
    return (gw_cell){index / squares_along(problem, GW_COLUMN),
                     index % squares_along(problem, GW_COLUMN)};
}

static inline int index_of_square(const gw_problem *problem, gw_cell square) {
    return square.row * squares_along(problem, GW_COLUMN) + square.col;
}

/* Circles go three squares to a character, in base 3. A kind is 0, WHITE_PEARL or BLACK_PEARL. */
typedef bool circle_fn(const scanner *in, gw_problem *problem, gw_cell cell, symbol_kind kind);
bool read_circles(scanner *in, gw_problem *problem, circle_fn *take);
/* `kinds` has one for each square, and two more zeros. */
void write_circles(buffer *out, const gw_problem *problem, const uint8_t *kinds);

#endif
