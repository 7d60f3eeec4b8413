/* Random paths of several shapes, to build problems around. */
#ifndef GW_PUZZLE_PLANT_H
#define GW_PUZZLE_PLANT_H

#include "analyze/board.h"

typedef struct garden {
    job *job;
    rng *random;
    board board;
    uint8_t *leaves; /* by cell: the direction of the path's next step, or see plant.c */
    uint8_t *scratch;
    int cells; /* on the path */
} garden;

/* The problem gives the size and the ends, and has no marks. */
bool garden_init(job *job, const gw_problem *problem, garden *g);

/* Replaces the path. The shape must not be GW_SHAPE_MIXED. */
void plant_path(garden *g, gw_shape shape);

/* Tries one random local change, which grows or shrinks the path only towards `cells`. */
bool stir_once(garden *g, int cells);
/* Stirs well, and comes as near to `cells` as it easily can. */
void stir(garden *g, int cells);

/* Sets the problem's row and column counts to the path's. */
bool set_counts(const garden *g, gw_problem *problem);
/* Writes the moves and a final zero. */
void garden_moves(const garden *g, char *moves);

#endif
