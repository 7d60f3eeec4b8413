/* The four moves, clockwise from up. */
#ifndef GW_MODEL_DIRECTION_H
#define GW_MODEL_DIRECTION_H

#include <stdlib.h>

#include "gridwalk/gridwalk.h"

enum { UP, RIGHT, DOWN, LEFT, DIRECTIONS };

#define MOVE_LETTERS "URDL"

static inline int opposite(int direction) {
    return direction ^ 2;
}

static inline int turned(int direction, int quarter_turns) {
    return (direction + quarter_turns) & 3;
}

static inline gw_cell cell_towards(gw_cell cell, int direction) {
    return (gw_cell){cell.row + (direction == DOWN) - (direction == UP),
                     cell.col + (direction == RIGHT) - (direction == LEFT)};
}

static inline bool same_cell(gw_cell a, gw_cell b) {
    return a.row == b.row && a.col == b.col;
}

/* The fewest steps between two cells of a board. */
static inline int cell_distance(gw_cell a, gw_cell b) {
    return abs(a.row - b.row) + abs(a.col - b.col);
}

/* In row order. */
static inline bool comes_before(gw_cell a, gw_cell b) {
    return a.row != b.row ? a.row < b.row : a.col < b.col;
}

/* The direction from one cell to the other, or -1 unless they are side by side. */
static inline int direction_between(gw_cell from, gw_cell to) {
    int64_t down = (int64_t)to.row - from.row, right = (int64_t)to.col - from.col;
    if ((down < 0 ? -down : down) + (right < 0 ? -right : right) != 1)
        return -1;
    if (down)
        return down > 0 ? DOWN : UP;
    return right > 0 ? RIGHT : LEFT;
}

/* Whether a knight stands on the cell or attacks it. */
static inline bool knight_controls(gw_cell knight, gw_cell cell) {
    int64_t down = (int64_t)cell.row - knight.row, right = (int64_t)cell.col - knight.col;
    return (down == 0 && right == 0) || down * right == 2 || down * right == -2;
}

/* The direction of an upper-case move letter, or -1. */
static inline int direction_of(int letter) {
    for (int direction = 0; direction < DIRECTIONS; direction++)
        if (MOVE_LETTERS[direction] == letter)
            return direction;
    return -1;
}

/* How many directions a set has, with bit d standing for direction d. */
static inline int direction_count(unsigned set) {
    return (int)(0x4332322132212110U >> (set & 15) * 4 & 7);
}

static inline int first_direction(unsigned set) {
    return __builtin_ctz(set);
}

/* The row or the column of a cell. */
static inline int line_of(gw_cell cell, int axis) {
    return axis == GW_ROW ? cell.row : cell.col;
}

#endif
