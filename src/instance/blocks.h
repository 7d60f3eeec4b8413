#ifndef GW_INSTANCE_BLOCKS_H
#define GW_INSTANCE_BLOCKS_H

#include "instance/board.h"

/* Closes what no path can use, and returns a bound on the steps; -1 if the goal is cut off. */
int trim_to_blocks(job *job, board *board);

#endif
