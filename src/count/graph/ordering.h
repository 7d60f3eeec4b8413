/* The order in which a sweep takes a network's nodes. */
#ifndef GW_COUNT_GRAPH_ORDERING_H
#define GW_COUNT_GRAPH_ORDERING_H

#include "count/graph/network.h"

typedef struct ordering {
    int *nodes;    /* all but the hub */
    double states; /* a rough estimate, summed over the whole sweep */
} ordering;

/* Looks for a good one, with at most about `effort` nanoseconds, and less if the sweep is short. */
bool find_ordering(job *job, const network *net, double effort, ordering *best);

#endif
