/* Paths through every usable cell, or nearly. */
#ifndef GW_SEARCH_LOCAL_COVER_H
#define GW_SEARCH_LOCAL_COVER_H

#include "instance/route.h"

static inline int spare_cells(const board *board) {
    return board->usable - cells_of_steps(board, board->min_steps);
}

/* Each cell that is left out takes a search of the whole board. */
static inline bool cover_suits(const board *board) {
    return spare_cells(board) <= MIN(board->usable / 64, 16);
}

/* Gives every cell its steps by matching, which leaves a path and loops, then merges the loops.
 * It leaves out cells that cannot be matched, and ignores row and column counts. Fails with GW_NONE
 * if none may be left out, and even the matching is impossible. */
bool cover_board(job *job, const board *board, rng *random, uint64_t budget, route *found);

#endif
