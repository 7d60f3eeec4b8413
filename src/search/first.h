/* The path that a depth-first search meets first when it tries the directions in some order. Its
 * choices are settled one at a time, with one solver that keeps all that it learns. */
#ifndef GW_SEARCH_FIRST_H
#define GW_SEARCH_FIRST_H

#include "search/search.h"

typedef struct first_search {
    job *job;
    const board *board;
    const int *order;
    solver *solver;
    route witness; /* a solution that agrees with all that is settled */
    int steps;     /* that are settled */
    choice open;   /* the next that the witness does not make */
    int rank;      /* of that among the cell's choices */
    bool is_assuming, is_done;
} first_search;

/* Takes over a solution as the witness. */
bool first_search_init(job *job, const board *board, const int order[DIRECTIONS], route witness,
                       first_search *f);

/* Asks the solver whether a solution makes the open choice. After FOUND, that is the witness. */
verdict ask_solver(first_search *f, uint64_t budget);

/* Settles the open choice, and goes on to the next. If it is taken, the witness must make it. */
void settle_choice(first_search *f, bool taken);

#endif
