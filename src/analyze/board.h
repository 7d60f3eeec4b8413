/* A problem as the engines see it: what is left of the board after the cheap proofs. */
#ifndef GW_ANALYZE_BOARD_H
#define GW_ANALYZE_BOARD_H

#include "model/problem.h"

enum { MUST_VISIT = 1 << DIRECTIONS, ALL_SIDES = MUST_VISIT - 1 };

/* A rectangle that the path crosses in one stretch, from its `first` cell on. */
typedef struct stage {
    int top, left, bottom, right; /* inclusive */
    int first, cells;
} stage;

/* Cells are numbered in row order with a ring of closed cells around them, so every usable cell
 * has four neighbours. Monotone moves show only as a length that leaves no room for others. */
typedef struct board {
    const gw_problem *problem;
    int rows, cols, stride, size;
    int step[DIRECTIONS];
    int start, goal;
    uint8_t *open;     /* by cell: the directions that may be taken; none if the cell is useless */
    uint8_t *required; /* by cell: the directions that must be taken, and MUST_VISIT */
    int *distance;     /* by usable cell: the fewest steps to the goal */
    int usable;        /* cells */
    int min_steps, max_steps; /* both have the parity that every path has */
    bool limits_length;       /* whether those two exclude anything that the board allows */
    bool has_clues, has_required;
    stage *stages;
    int stage_count;
} board;

/* Fails with GW_NONE and a reason when a cheap proof applies. The problem must not be vast, and
 * must have passed check_ends with different ends. */
bool analyze(job *job, const gw_problem *problem, board *board);

/* Fails with GW_NONE if the ends alone rule out a path. */
bool check_ends(job *job, const gw_problem *problem);
/* Fails with GW_NONE if no length from `shortest` to `longest` in twos is allowed. */
bool check_length(job *job, const gw_problem *problem, int64_t shortest, int64_t longest);

static inline int board_index(const board *board, gw_cell cell) {
    return (cell.row + 1) * board->stride + cell.col + 1;
}

static inline gw_cell board_cell(const board *board, int index) {
    return (gw_cell){index / board->stride - 1, index % board->stride - 1};
}

/* 0 for the start's colour on a chessboard, else 1. */
static inline int board_colour(const board *board, gw_cell cell) {
    return (cell.row + cell.col + board->problem->start.row + board->problem->start.col) & 1;
}

static inline bool board_is_end(const board *board, int cell) {
    return cell == board->start || cell == board->goal;
}

/* Toggles one step in an array of direction sets, at both of its cells. */
static inline void toggle_side(const board *board, uint8_t *sides, int cell, int direction) {
    sides[cell] ^= (uint8_t)(1U << direction);
    sides[cell + board->step[direction]] ^= (uint8_t)(1U << opposite(direction));
}

/* Whether the cut behind `line` has the start on one side and the goal on the other. */
static inline bool cut_separates_ends(const gw_problem *problem, int axis, int line) {
    return (line_of(problem->start, axis) <= line) != (line_of(problem->goal, axis) <= line);
}

/* ---- The steps of analyze ---- */

bool board_build(job *job, const gw_problem *problem, board *board);
void board_close_side(board *board, int cell, int direction);
void board_close_cell(board *board, int cell);

/* The number of path cells that the counts imply, or -1 in *total. */
bool check_sums(job *job, const gw_problem *problem, int64_t *total);
/* For a path of `total` cells. */
bool check_colours(job *job, const gw_problem *problem, int64_t total);
/* Holds each count against its line, and closes the lines whose count is 0. */
bool check_lines(job *job, board *board);
/* How often the path can cross the cut behind `line`, by the counts and parity. */
int most_crossings(const board *board, int axis, int line);
bool find_stages(job *job, board *board);

/* Closes what no path can use, and returns a bound on the steps; -1 if the goal is cut off. */
int trim_to_blocks(job *job, board *board);

#endif
