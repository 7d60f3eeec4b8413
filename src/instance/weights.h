/* A number for each path, as a sum over the shapes of its cells. Length is the weight that is 1 for
 * each step. */
#ifndef GW_INSTANCE_WEIGHTS_H
#define GW_INSTANCE_WEIGHTS_H

#include "model/shapes.h"

/* A step belongs to its upper or left cell. */
enum { FOR_VISIT, FOR_RIGHT, FOR_DOWN, FOR_TURN, FOR_STRAIGHT, WEIGHT_KINDS };

typedef struct weights {
    int64_t constant;
    int64_t step, turn;        /* for each, besides what follows */
    int64_t *at[WEIGHT_KINDS]; /* by cell; NULL where all are 0 */
} weights;

extern const weights PATH_LENGTH, TURN_COUNT;

static inline unsigned shapes_weighed(int kind) {
    const unsigned by_kind[WEIGHT_KINDS] = {VISITED_SHAPES, shapes_with_side(RIGHT),
                                            shapes_with_side(DOWN), TURN_SHAPES, STRAIGHT_SHAPES};
    return by_kind[kind];
}

static inline int64_t weight_at(const weights *w, int kind, int cell) {
    int64_t uniform = kind == FOR_RIGHT || kind == FOR_DOWN ? w->step
                      : kind == FOR_TURN                    ? w->turn
                                                            : 0;
    return uniform + (w->at[kind] ? w->at[kind][cell] : 0);
}

static inline int64_t shape_weight(const weights *w, int cell, unsigned shape) {
    int64_t sum = 0;
    for (int kind = 0; kind < WEIGHT_KINDS; kind++)
        sum += shapes_weighed(kind) >> shape & 1 ? weight_at(w, kind, cell) : 0;
    return sum;
}

/* The greatest weight among these shapes, or with a sign of -1 the least. 0 if there are none. */
int64_t extreme_shape_weight(const weights *w, int cell, unsigned shapes, int sign);

#endif
