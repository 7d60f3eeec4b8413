/* Random paths with free ends, as rows of cells that grow, shrink and turn round. */
#ifndef GW_PUZZLE_TRAIL_H
#define GW_PUZZLE_TRAIL_H

#include "instance/route.h"
#include "model/problem.h"

typedef struct trail {
    const gw_problem *problem;
    gw_cell *cells;
    int count;
    int *place; /* by cell in row order: 1 + its index, or 0 */
} trail;

/* Through every cell. */
bool plant_full_trail(job *job, const gw_problem *problem, trail *t);
/* A long one that touches itself nowhere. */
bool plant_snake(job *job, const gw_problem *problem, trail *t);

/* 0 off the trail, and off the board. */
int trail_place(const trail *t, gw_cell cell);
/* Fixes the problem's ends at the trail's. */
void take_ends(gw_problem *problem, const trail *t);
void trail_to_route(const trail *t, route *route);

#endif
