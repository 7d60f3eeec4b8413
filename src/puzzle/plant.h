/* Random paths of several shapes, to build problems around. */
#ifndef GW_PUZZLE_PLANT_H
#define GW_PUZZLE_PLANT_H

#include "compile/compile.h"
#include "instance/route.h"

typedef struct planting {
    job *job;
    rng *random;
    board board;
    uint8_t *leaves; /* by cell: the direction of the path's next step, or see plant.c */
    uint8_t *scratch;
    int cells; /* on the path */
} planting;

/* The problem gives the size and the ends, and has no marks. */
bool planting_init(job *job, const gw_problem *problem, planting *g);

/* Replaces the path. The shape must not be GW_SHAPE_MIXED. */
void plant_path(planting *g, gw_shape shape);

/* Tries one random local change, which grows or shrinks the path only towards `cells`. */
bool stir_once(planting *g, int cells);
/* Stirs well, and comes as near to `cells` as it easily can. */
void stir(planting *g, int cells);

/* Sets the problem's row and column counts to the path's. */
bool set_counts(const planting *g, gw_problem *problem);

#endif
