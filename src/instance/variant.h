/* Boards made from a compiled one, with other ends or fewer cells. */
#ifndef GW_INSTANCE_VARIANT_H
#define GW_INSTANCE_VARIANT_H

#include "instance/route.h"

/* By axis; inclusive. */
typedef struct rectangle {
    int low[2], high[2];
} rectangle;

static inline bool rectangle_holds(const board *board, rectangle r, int cell) {
    gw_cell at = board_cell(board, cell);
    return at.row >= r.low[GW_ROW] && at.row <= r.high[GW_ROW] && at.col >= r.low[GW_COLUMN] &&
           at.col <= r.high[GW_COLUMN];
}

/* With its own steps, requirements and distances, which may then be changed. */
bool board_copy(job *job, const board *board, struct board *copy);
/* Measures and trims a changed board with fixed ends. False if it plainly has no path. */
bool board_remeasure(job *job, board *board);

/* A copy in which a path is held as it is outside a rectangle. `sides` is by cell. */
bool board_within(job *job, const board *board, const uint8_t *sides, rectangle window,
                  struct board *held);

/* A copy whose paths all begin so, from its fixed start. False if there plainly is none. */
bool board_beginning_with(job *job, const board *board, const route *beginning, struct board *held);

/* What is left to do after a path's beginning, which stops short of the goal. For a board with
 * fixed ends and no stops. Returns false if there plainly is no way on. */
bool board_after(job *job, const board *board, const route *beginning, struct board *rest);

#endif
