/* Finds the mark that makes a puzzle unsolvable. */
#ifndef GW_PUZZLE_BLAME_H
#define GW_PUZZLE_BLAME_H

#include "model/problem.h"

enum { MOST_SUSPECTS = 8 };

typedef struct blame {
    mark suspects[MOST_SUSPECTS]; /* each has one bit */
    int count;                    /* 0 if no mark is to blame */
    bool contradicts_puzzle;      /* by itself, and not just with the player's other marks */
} blame;

/* The problem has no solution, and is not vast. */
bool find_blame(job *job, const gw_problem *problem, blame *blame);

#endif
