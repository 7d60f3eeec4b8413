/* What rules work on while a problem is compiled, and the measurements that they share. */
#ifndef GW_RULES_COMPILER_H
#define GW_RULES_COMPILER_H

#include "instance/board.h"
#include "model/problem.h"

typedef struct compiler {
    job *job;
    const gw_problem *problem;
    unsigned stated;       /* features */
    unsigned active;       /* the rules whose phases run, by their places in the catalogue */
    board *board;          /* from the phase PLACE on */
    int64_t least, most;   /* the steps that the rules allow */
    int shortest, longest; /* those that the board allows, once it is measured */
} compiler;

/* These fail with GW_NONE and a reason when no path is left. */

/* Whether the rules allow some length from `shortest` to `longest`, in twos. */
bool check_lengths(const compiler *c, int64_t shortest, int64_t longest);
/* Closes useless cells, and measures the distances and lengths of the board as it stands. */
bool measure_board(compiler *c);
/* Sets the board's lengths, and closes the cells that are too far off for them. */
bool fix_lengths(compiler *c);

/* A proof that names a cell: "cell (1,2) " and the fault. */
bool blame_cell(const compiler *c, const char *reason, int cell, const char *fault);

#endif
