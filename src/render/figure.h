/* What both kinds of picture show. */
#ifndef GW_RENDER_FIGURE_H
#define GW_RENDER_FIGURE_H

#include "base/buffer.h"
#include "model/path.h"

typedef struct figure {
    const gw_problem *problem;
    uint8_t *path_sides; /* by cell in row order: the directions that the path takes */
} figure;

/* Fails if the board is vast, or the path, which may be NULL, is no solution. */
bool figure_init(job *job, const gw_problem *problem, const gw_path *path, figure *figure);

static inline unsigned figure_path_at(const figure *figure, gw_cell cell) {
    return figure->path_sides[cell.row * figure->problem->cols + cell.col];
}

#endif
