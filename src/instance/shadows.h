/* The cells of a leg from which its end cannot be reached: the obstacles and their shadows.
 *
 * In each row such cells form runs, and every run ends on the right at an obstacle or at the edge.
 * So they take no more room than the obstacles do, however large the leg is. */
#ifndef GW_INSTANCE_SHADOWS_H
#define GW_INSTANCE_SHADOWS_H

#include "instance/legs.h"

typedef struct shadows {
    const leg *leg;
    struct dead_run *runs; /* from the bottom right, in reverse row order */
    size_t count;
} shadows;

bool cast_shadows(job *job, const leg *leg, shadows *out);

bool reaches_end(const shadows *s, gw_cell cell);
/* Whether a step RIGHT or DOWN is open, and leads to a cell that reaches the end. */
bool leads_to_end(const shadows *s, gw_cell cell, int direction);

#endif
