/* The usable graph of a problem, and the rules that still bind on it. */
#ifndef GW_INSTANCE_BOARD_H
#define GW_INSTANCE_BOARD_H

#include "base/job.h"
#include "instance/weights.h"
#include "model/features.h"

/* Flags of a cell in `required`, above its directions. */
enum {
    MUST_VISIT = 1 << DIRECTIONS,
    UNAVOIDABLE = MUST_VISIT << 1, /* every path visits it anyway */
    ALL_SIDES = MUST_VISIT - 1
};

/* A rectangle that the path crosses in one stretch, from its `first` cell on. */
typedef struct stage {
    int top, left, bottom, right; /* inclusive */
    int first, cells;
} stage;

/* The part of a path between two stops. A free start or goal is the stop 0. */
typedef struct segment {
    int from, to;
    int least, most; /* steps */
} segment;

/* The whole path, cut at its waypoints or at its numbered cells. */
typedef struct chain {
    segment *segments;
    int count;
    bool *is_stop; /* by cell */
} chain;

enum { BY_ORDER, BY_NUMBER, CHAINS };

/* A fact: the cell has one of these shapes. */
typedef struct member {
    int cell;
    unsigned shapes;
} member;

/* From `least` to `most` of its members hold. */
typedef struct quota {
    member *members;
    int size, least, most;
} quota;

/* Cells are numbered in row order with a ring of closed cells around them, so every usable cell
 * has four neighbours, and 0 is no cell. */
typedef struct board {
    unsigned features;
    int rows, cols, stride, size;
    int step[DIRECTIONS];
    int start, goal;           /* 0 if that end is free, and both in a loop */
    gw_cell start_at, goal_at; /* (0,0) where there is none */
    uint8_t *open;     /* by cell: the directions that may be taken; none if the cell is useless */
    uint8_t *required; /* by cell: the directions that must be taken, and flags */
    int *distance;     /* by usable cell: the fewest steps to the goal, between fixed ends */
    int usable;        /* cells */
    int min_steps, max_steps; /* both have the parity that every path has, if there is one */
    const int32_t *clues[2];  /* by axis; NULL if it has none */
    stage *stages;
    int stage_count;
    chain chains[CHAINS];
    quota *quotas; /* a rule on turns is the last */
    int quota_count;
    weights weights;
    int64_t min_total, max_total;
} board;

/* With every step open, and no ends yet. */
bool board_init(job *job, int rows, int cols, board *board);
void board_close_side(board *board, int cell, int direction);
void board_close_cell(board *board, int cell);
/* These also require the cell. */
void board_set_start(board *board, int cell);
void board_set_goal(board *board, int cell);

/* Sets the steps to those that both the rules and the graph allow, and keeps as features the limits
 * that bind. The graph's two must have the parity of every path. */
void board_limit_steps(board *board, int64_t least, int64_t most, int shortest, int longest);

/* A view of the board with other limits on its steps, which must have the right parity. Only a
 * board without stops or counts may get wider ones. Fails with GW_NONE if the stops lie too far
 * apart. */
bool board_with_steps(job *job, const board *board, int least, int most, struct board *view);

/* Whether it has any of these. */
static inline bool board_has(const board *board, unsigned features) {
    return board->features & features;
}

static inline int board_index(const board *board, gw_cell cell) {
    return (cell.row + 1) * board->stride + cell.col + 1;
}

static inline gw_cell board_cell(const board *board, int index) {
    return (gw_cell){index / board->stride - 1, index % board->stride - 1};
}

static inline bool board_contains(const board *board, gw_cell cell) {
    return cell.row >= 0 && cell.row < board->rows && cell.col >= 0 && cell.col < board->cols;
}

static inline int board_lines(const board *board, int axis) {
    return axis == GW_ROW ? board->rows : board->cols;
}

static inline int cell_in_line(const board *board, int axis, int line, int offset) {
    return board_index(board, axis == GW_ROW ? (gw_cell){line, offset} : (gw_cell){offset, line});
}

static inline int board_clue(const board *board, int axis, int line) {
    return board->clues[axis] ? board->clues[axis][line] : GW_NO_CLUE;
}

/* 0 for the start's colour on a chessboard, else 1. */
static inline int board_colour(const board *board, gw_cell cell) {
    return (cell.row + cell.col + board->start_at.row + board->start_at.col) & 1;
}

static inline bool board_is_end(const board *board, int cell) {
    return cell == board->start || cell == board->goal;
}

static inline bool board_is_pinned(const board *board) {
    return board->start && board->goal;
}

static inline int board_free_ends(const board *board) {
    return board_has(board, FEATURE_LOOP) ? 0 : !board->start + !board->goal;
}

/* Between the lengths that paths can have. */
static inline int board_length_stride(const board *board) {
    return board_free_ends(board) ? 1 : 2;
}

static inline bool board_allows_steps(const board *board, int steps) {
    return steps >= board->min_steps && steps <= board->max_steps;
}

/* Whether a path and its reverse are one solution. */
static inline bool board_is_reversible(const board *board) {
    return !board->start && !board->goal && !board_has(board, FEATURE_MONOTONE | FEATURE_STOPS);
}

static inline int cells_of_steps(const board *board, int steps) {
    return steps + !board_has(board, FEATURE_LOOP);
}

/* Whether the path has to visit every usable cell. */
static inline bool board_is_full(const board *board) {
    return cells_of_steps(board, board->min_steps) == board->usable;
}

/* What the graph and the requirements leave. */
static inline unsigned board_shapes(const board *board, int cell) {
    unsigned required = board->required[cell];
    unsigned allowed = board_is_end(board, cell) ? END_SHAPES
                       : board_free_ends(board)  ? ALL_SHAPES
                                                 : ALL_SHAPES & ~END_SHAPES;
    return shapes_between(required & ALL_SIDES, board->open[cell]) & allowed &
           (required ? VISITED_SHAPES : ALL_SHAPES);
}

/* Toggles one step in an array of direction sets, at both of its cells. */
static inline void toggle_side(const board *board, uint8_t *sides, int cell, int direction) {
    sides[cell] ^= (uint8_t)(1U << direction);
    sides[cell + board->step[direction]] ^= (uint8_t)(1U << opposite(direction));
}

/* Whether the cut behind `line` is known to have the start on one side and the goal on the other.
 */
static inline bool cut_separates_ends(const board *board, int axis, int line) {
    return board_is_pinned(board) &&
           (line_of(board->start_at, axis) <= line) != (line_of(board->goal_at, axis) <= line);
}

/* How often the path can cross the cut behind `line`, by the counts and parity. */
int most_crossings(const board *board, int axis, int line);
/* Whether every row, or every column, has a count. */
bool counts_fix_length(const board *board);

#endif
