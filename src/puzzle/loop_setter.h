/* Makes a puzzle of any genre whose symbols describe a loop. */
#ifndef GW_PUZZLE_LOOP_SETTER_H
#define GW_PUZZLE_LOOP_SETTER_H

#include "instance/board.h"
#include "model/problem.h"

typedef struct planted_loop {
    board board;
    uint8_t *sides, *scratch; /* by cell */
    bool is_symmetric;        /* the clues should be, under a half turn */
    uint64_t salt;            /* for choices that should stay as the loop changes */
} planted_loop;

typedef struct loop_style {
    /* All the symbols that the loop could have, in row order. Returns how many. */
    int (*offer_clues)(const planted_loop *loop, symbol *clues);
    int step_gain, turn_cost; /* each makes a loop about 19% more, or less, likely */
} loop_style;

void generate_loop_puzzle(job *job, gw_problem *problem, loop_style style);

#endif
