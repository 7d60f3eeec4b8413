/* A bound on paths through more required cells than a table could hold. */
#ifndef GW_SEARCH_EXTREME_TREE_BOUND_H
#define GW_SEARCH_EXTREME_TREE_BOUND_H

#include "instance/board.h"

/* No path is shorter than the result. `known` is the length of one. */
int bound_by_trees(job *job, const board *board, int known);

#endif
