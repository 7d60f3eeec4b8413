/* All that a board asks of its cells' shapes, as quotas: its own, then its counts, and then others
 * if they are wanted. They are indexed by cell, for methods that change a path a step at a time. */
#ifndef GW_INSTANCE_DEMANDS_H
#define GW_INSTANCE_DEMANDS_H

#include "instance/board.h"

typedef struct occurrence {
    int quota;
    unsigned shapes;
} occurrence;

typedef struct demands {
    quota *quotas;
    int count;
    int *held_unvisited; /* by quota: how many of its members hold where no path is */
    int *from;           /* by cell: where its occurrences begin */
    occurrence *occurrences;
} demands;

/* `others` may have FEATURE_REQUIRED and FEATURE_APART. */
bool demands_init(job *job, const board *board, unsigned others, demands *d);

static inline int quota_error(const quota *q, int held) {
    return MAX(q->least - held, 0) + MAX(held - q->most, 0);
}

/* How the number of members that hold changes when the cell goes from one shape to another. */
static inline int change_of(occurrence o, unsigned before, unsigned after) {
    return (int)(o.shapes >> after & 1) - (int)(o.shapes >> before & 1);
}

#endif
