/* Boards made from a compiled one, with other ends or fewer cells. */
#ifndef GW_INSTANCE_VARIANT_H
#define GW_INSTANCE_VARIANT_H

#include "instance/route.h"

/* With its own steps, requirements and distances, which may then be changed. */
bool board_copy(job *job, const board *board, struct board *copy);
/* Measures and trims a changed board with fixed ends. False if it plainly has no path. */
bool board_remeasure(job *job, board *board);

/* What is left to do after a path's beginning, which stops short of the goal. For a board with
 * fixed ends and no stops. Returns false if there plainly is no way on. */
bool board_after(job *job, const board *board, const route *beginning, struct board *rest);

#endif
