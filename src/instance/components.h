/* What trim_to_blocks does, for a board without two fixed ends. */
#ifndef GW_INSTANCE_COMPONENTS_H
#define GW_INSTANCE_COMPONENTS_H

#include "instance/board.h"

/* Closes useless cells, counts the usable ones, and returns a bound on a path's steps. */
int trim_to_component(job *job, board *board);

#endif
