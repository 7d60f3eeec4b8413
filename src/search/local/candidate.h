/* A path from the start to the goal that local search bends towards the row and column counts.
 *
 * Its basic move flips a face (a unit square): the face's steps on the path leave it, and the
 * others join. The candidate may break any rule of the board on the way, and keeps count. */
#ifndef GW_SEARCH_LOCAL_CANDIDATE_H
#define GW_SEARCH_LOCAL_CANDIDATE_H

#include "instance/bfs.h"
#include "instance/route.h"

enum { CORNERS = 4, PATTERNS = 16 };
enum { UNIT = 1 << 16 }; /* of energy */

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
    int penalty;        /* and in their weights */
} flip;

typedef struct candidate {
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

    int *drift;   /* by line: the lasting part of the price of one more cell */
    int *weights; /* by cell: what a violation there costs, beyond the usual */

    flip *flips; /* from 1 */
    int flip_count;
    int *slot; /* by face: its place in flips, or 0 */
    uint8_t *face_kind;
    effect effects[PATTERNS];
    int corner_offset[CORNERS];

    route scratch; /* the rest is working space for the larger moves */
    bfs search;
    int *cells, *queue, *waiting;
    uint8_t *entered_by, *before, *best;
    uint32_t *seen, stamp;
    int *residual;
    struct cut_node *cut_nodes;
} candidate;

/* Side k of a face runs from corner k in this direction. */
static inline int along_side(int side) {
    return turned(side, 1);
}

static inline bool splits_path(unsigned pattern) {
    return pattern == TOP_AND_BOTTOM || pattern == LEFT_AND_RIGHT;
}

static inline bool candidate_is_solution(const candidate *r) {
    return r->misses + r->violations == 0 && r->steps >= r->board->min_steps &&
           r->steps <= r->board->max_steps;
}

bool candidate_init(job *job, const board *board, uint64_t seed, candidate *r);
/* Starts again from a random shortest path. */
void candidate_reset(candidate *r);
/* Bring the errors and violations up to date with `sides`; the second, the flips too. */
void candidate_count(candidate *r);
void candidate_recount(candidate *r);
void candidate_adopt(candidate *r, const route *path);
void candidate_flip(candidate *r, flip flip);

/* The parts of candidate_flip, for moves that pass through states that are no path. */
void candidate_toggle_face(candidate *r, int face);
void candidate_refresh_around(candidate *r, int face);
/* Sets the flip's change in violations, and its penalty. */
void candidate_assess(const candidate *r, flip *flip);

/* Whether the path takes a closed step at the cell, or misses something required there. */
static inline bool is_violated(const candidate *r, int cell) {
    unsigned sides = r->sides[cell], required = r->board->required[cell];
    return ((required & ~sides & ALL_SIDES) | (sides & ~(unsigned)r->board->open[cell])) ||
           (required && !sides);
}

#endif
