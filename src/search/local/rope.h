/* A path from the start to the goal that local search bends towards the row and column counts.
 *
 * Its basic move flips a face (a unit square): the face's steps on the path leave it, and the
 * others join. The rope may break any rule of the board on the way, and keeps count. */
#ifndef GW_SEARCH_LOCAL_ROPE_H
#define GW_SEARCH_LOCAL_ROPE_H

#include "search/route.h"

enum { CORNERS = 4, PATTERNS = 16 };

/* A face's pattern is the set of its sides on the path. These two would split off a loop. */
enum { TOP_AND_BOTTOM = 1 << UP | 1 << DOWN, LEFT_AND_RIGHT = 1 << LEFT | 1 << RIGHT };

/* What flipping a pattern changes. */
typedef struct effect {
    int corner[CORNERS]; /* clockwise from the top left: +1 joins the path, -1 leaves it */
    int line[2][2];      /* cells in the face's two rows, and two columns */
    int cells;
} effect;

/* A face that can be flipped. Faces are named by their top left cell. */
typedef struct flip {
    int face;
    int line[2]; /* its first row and first column, among all lines */
    int16_t pattern;
    int16_t violations; /* the change in them */
} flip;

typedef struct rope {
    job *job;
    const board *board;
    rng random;
    uint8_t *sides; /* by cell: the directions that the path takes */
    int steps;

    int lines;      /* the rows, then the columns */
    int *clue;      /* by line */
    int *error;     /* by line: cells less the clue; 0 without a clue */
    int misses;     /* the sum of the errors' sizes */
    int violations; /* closed steps taken, and required cells and steps missed */

    flip *flips; /* from 1 */
    int flip_count;
    int *slot; /* by face: its place in flips, or 0 */
    uint8_t *face_kind;
    effect effects[PATTERNS];
    int corner_offset[CORNERS];

    route scratch; /* the rest is working space for the larger moves */
    int *cells, *queue;
    uint8_t *entered_by;
    uint32_t *seen, stamp;
    int *residual;
    struct cut_node *cut_nodes;
} rope;

/* Side k of a face runs from corner k in this direction. */
static inline int along_side(int side) {
    return turned(side, 1);
}

static inline bool splits_rope(unsigned pattern) {
    return pattern == TOP_AND_BOTTOM || pattern == LEFT_AND_RIGHT;
}

static inline bool rope_is_solution(const rope *r) {
    return r->misses + r->violations == 0 && r->steps >= r->board->min_steps &&
           r->steps <= r->board->max_steps;
}

/* ---- rope.c ---- */

bool rope_init(job *job, const board *board, uint64_t seed, rope *r);
/* Starts again from a random shortest path. */
void rope_reset(rope *r);
/* Brings everything up to date with `sides`. */
void rope_recount(rope *r);
void rope_flip(rope *r, flip flip);

/* The parts of rope_flip, for moves that pass through states that are no path. */
void rope_toggle_face(rope *r, int face);
void rope_refresh_around(rope *r, int face);
int rope_violation_change(const rope *r, int face);

/* ---- rewire.c ---- */

/* Splits off a short loop at this face and joins it again elsewhere, if it can. */
void rope_rejoin(rope *r, flip split);
/* Cuts short one of the path's trips away from a line and back. */
void rope_shortcut(rope *r, int line);

/* ---- balance.c ---- */

/* Moves corners so as to cancel all errors at once. The length must be right. Returns a measure of
 * the work done. */
int rope_balance(rope *r);

#endif
