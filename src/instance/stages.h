/* Splits a board with row and column counts into the rectangles that the path crosses in turn. */
#ifndef GW_INSTANCE_STAGES_H
#define GW_INSTANCE_STAGES_H

#include "instance/board.h"

/* Closes all cells outside them. */
bool find_stages(job *job, board *board);

#endif
