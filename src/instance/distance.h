#ifndef GW_INSTANCE_DISTANCE_H
#define GW_INSTANCE_DISTANCE_H

#include "instance/board.h"

enum { FAR = INT32_MAX / 4 };

/* The fewest open steps from a cell to each other, or FAR. */
bool measure_distances(job *job, const board *board, int origin, int *distance);

#endif
