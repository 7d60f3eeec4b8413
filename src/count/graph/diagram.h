/* All the cycles of a network, as a decision diagram. Each layer decides one edge, and each way
 * from the first state to the last is one solution. */
#ifndef GW_COUNT_GRAPH_DIAGRAM_H
#define GW_COUNT_GRAPH_DIAGRAM_H

#include "count/graph/ordering.h"

static const double NS_PER_DIAGRAM_STATE = 50;

/* States count from 1, and 0 is a dead end. */
typedef struct layer {
    int edge;
    uint32_t count;
    uint32_t (*next)[2]; /* by state, and by whether the edge is taken */
} layer;

typedef struct diagram {
    const network *net;
    layer *layers; /* one for each edge, and a last one, whose only state ends every solution */
    double states;
} diagram;

/* What each decision costs, if only the solutions within a limit are wanted. None is negative. */
typedef struct tariff {
    int (*edges)[2]; /* by whether it is taken */
    int *nodes;      /* for leaving it out */
    int limit;
} tariff;

/* The tariff may be NULL. With one, dearer solutions may or may not be left. Returns false without
 * failing if there are more than `budget` states, or the frontier is hopelessly wide. */
bool diagram_build(job *job, const network *net, const ordering *order, const tariff *tariff,
                   double budget, diagram *d);

static inline bool diagram_is_empty(const diagram *d) {
    return d->layers[d->net->edge_count].count == 0;
}

/* Sets `taken`, by edge, to a solution with the greatest sum of `gains`. There must be one. */
bool diagram_best(job *job, const diagram *d, const int64_t *gains, bool *taken);

#endif
