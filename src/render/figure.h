/* What both kinds of picture show. */
#ifndef GW_RENDER_FIGURE_H
#define GW_RENDER_FIGURE_H

#include "base/buffer.h"
#include "model/path.h"

typedef struct figure {
    const gw_problem *problem;
    uint8_t *path_sides; /* by cell in row order: the directions that the path takes */
    int32_t *numbers;    /* likewise: a number or waypoint, or 0; NULL if there are none */
    int32_t *steps;      /* likewise: a step of a trial */
    int32_t *symbols;    /* likewise: the place among the problem's symbols, from 1 */
    bool is_solved;
} figure;

/* Fails if the board is vast, or the path, which may be NULL, is no solution. */
bool figure_init(job *job, const gw_problem *problem, const gw_path *path, figure *figure);

static inline int32_t label_at(const figure *figure, const int32_t *labels, gw_cell cell) {
    return labels && problem_contains(figure->problem, cell)
               ? labels[cell.row * figure->problem->cols + cell.col]
               : 0;
}

static inline unsigned figure_path_at(const figure *figure, gw_cell cell) {
    return figure->path_sides[cell.row * figure->problem->cols + cell.col];
}

static inline const symbol *symbol_at(const figure *figure, gw_cell cell) {
    int32_t place = label_at(figure, figure->symbols, cell);
    return place ? &figure->problem->symbols.items[place - 1] : NULL;
}

/* A blocked cell, or a missed one where the genre shades those. */
static inline bool is_shaded(const figure *figure, gw_cell cell) {
    if (symbol_at(figure, cell) && shades_missed_cells(figure->problem))
        return false;
    return (problem_marks(figure->problem, cell) & MARK_BLOCK) ||
           (figure->is_solved && shades_missed_cells(figure->problem) &&
            !figure_path_at(figure, cell));
}

#endif
