/* A monotone problem, cut at its required cells into independent rectangles. This
 * form holds no value for each cell, so it suits vast boards. */
#ifndef GW_INSTANCE_LEGS_H
#define GW_INSTANCE_LEGS_H

#include "base/job.h"
#include "model/mark.h"

typedef struct leg {
    gw_cell from, to;
    const mark *obstacles; /* blocked cells and walls inside it, in row order */
    size_t obstacle_count;
} leg;

typedef struct legs {
    gw_cell first;
    leg *items; /* none if the start is the goal */
    size_t count;
    size_t steps;
} legs;

/* The bits of the obstacle in a cell, or 0. */
unsigned leg_obstacle_at(const leg *leg, gw_cell cell);

static inline size_t leg_rows(const leg *leg) {
    return (size_t)(leg->to.row - leg->from.row) + 1;
}

static inline size_t leg_cols(const leg *leg) {
    return (size_t)(leg->to.col - leg->from.col) + 1;
}

static inline size_t leg_steps(const leg *leg) {
    return leg_rows(leg) + leg_cols(leg) - 2;
}

#endif
