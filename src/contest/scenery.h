/* A random board for a test: a planted path, and walls that leave it open. */
#ifndef GW_CONTEST_SCENERY_H
#define GW_CONTEST_SCENERY_H

#include "base/vector.h"
#include "contest/recipes.h"
#include "model/problem.h"

typedef struct scenery {
    job *job;
    rng *random;
    gw_problem *board; /* has the size and the ends. The path's cells get visits, walls blocks */
    ints path, walls;  /* a row and a column each */
} scenery;

static inline gw_cell cell_in(const ints *cells, int index) {
    return (gw_cell){cells->items[2 * index], cells->items[2 * index + 1]};
}

gw_cell random_cell(const scenery *s);

/* Bends it until it has about so many cells, where the moves allow. They are in no order. */
void plant_cells(scenery *s, int64_t cells);

/* Adds the walls that a recipe is about. */
void add_special_walls(scenery *s, special_wall special);
/* Adds walls off the path, up to about this number in all. */
void scatter_walls(scenery *s, int64_t walls, bool in_few_lines);
void wall_off_the_rest(scenery *s);

#endif
