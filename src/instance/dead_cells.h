/* The cells of a leg from which its end cannot be reached: the obstacles and the cells that they
 * cut off.
 *
 * In each row such cells form runs, and every run ends on the right at an obstacle or at the edge.
 * So they take no more room than the obstacles do, however large the leg is. */
#ifndef GW_INSTANCE_DEAD_CELLS_H
#define GW_INSTANCE_DEAD_CELLS_H

#include "instance/legs.h"

typedef struct dead_cells {
    const leg *leg;
    struct dead_run *runs; /* from the bottom right, in reverse row order */
    size_t count;
} dead_cells;

bool find_dead_cells(job *job, const leg *leg, dead_cells *out);

bool reaches_end(const dead_cells *s, gw_cell cell);
/* Whether a step RIGHT or DOWN is open, and leads to a cell that reaches the end. */
bool leads_to_end(const dead_cells *s, gw_cell cell, int direction);

#endif
