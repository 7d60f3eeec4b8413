/* How much a sweep can still gain from each of its states, at most.
 *
 * It allows loops beside the path, so that a state is only which plugs are there, and a table holds
 * them all. A wide board is cut into strips of columns, each with its own tables. Lagrangian
 * relaxation makes the strips agree: each step between two strips has a price, and so has a free
 * end. Any prices give a true bound, and subgradient steps find good ones. */
#ifndef GW_COUNT_SPARSE_RELAXATION_H
#define GW_COUNT_SPARSE_RELAXATION_H

#include "count/frame.h"
#include "instance/incumbent.h"

/* A shape as the sweep sees it. */
enum { FROM_LEFT = 1, FROM_ABOVE = 2, GOES_DOWN = 4, GOES_RIGHT = 8 };

enum { WIDEST_GUIDED = 62 }; /* columns */

/* A gain is a weight times the aim. Tables hold gains in units of 2^-shift, rounded up. */
typedef struct relaxation {
    frame frame;
    const weights *weights;
    aim aim;
    int shift;
    int width, strips;        /* all strips but the last have that width */
    int32_t (*gains)[SHAPES]; /* by cell of the sweep, without prices */
    int32_t *tables; /* by cell, and by the plugs before it: the most that its strip can gain */
    int32_t *prices; /* by row and strip, of the step out of it; and last, of a free end */
    int64_t bound;   /* no path has a better weight */
} relaxation;

/* `known` is a weight that the bound will not pass; it sets the length of the steps. False without
 * failing if `effort` or the memory is too little. */
bool relaxation_init(job *job, frame frame, const weights *weights, aim aim, int64_t known,
                     double effort, relaxation *r);

/* The best weight of a path that has this weight before a cell of the sweep, these plugs, and so
 * many free ends to place. For up to WIDEST_GUIDED columns. */
int64_t best_in_reach(const relaxation *r, int row, int col, const uint64_t *plugs, int free_ends,
                      int64_t weight);

/* The board's shape. */
static inline unsigned shape_in_frame(const frame *frame, unsigned seen) {
    return (seen & FROM_LEFT ? 1U << opposite(frame->right) : 0) |
           (seen & FROM_ABOVE ? 1U << opposite(frame->down) : 0) |
           (seen & GOES_DOWN ? 1U << frame->down : 0) |
           (seen & GOES_RIGHT ? 1U << frame->right : 0);
}

#endif
