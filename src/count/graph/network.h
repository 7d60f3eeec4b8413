/* A board as a graph of junctions, with each corridor drawn together into one edge.
 *
 * A hub is joined to every cell at which a path may end, so a solution is always one cycle: through
 * the hub for a path, and by itself for a loop. */
#ifndef GW_COUNT_GRAPH_NETWORK_H
#define GW_COUNT_GRAPH_NETWORK_H

#include "instance/route.h"

enum { HUB, NO_EDGE = -1, TO_HUB = DIRECTIONS };

/* The features that a network keeps. Its users see to the lengths. */
enum { NETWORK_FEATURES = FEATURE_STEPS | FEATURE_REQUIRED | FEATURE_UNPINNED };

typedef struct node {
    int cell;
    bool required;
    int edges[TO_HUB + 1]; /* by direction; the hub lists none */
} node;

typedef struct edge {
    int from, to;
    int direction; /* in which it leaves `from` */
    int steps;
    bool required;
} edge;

typedef struct network {
    const board *board;
    node *nodes;
    edge *edges;
    int node_count, edge_count;
} network;

bool network_init(job *job, const board *board, network *net);
/* For a board whose junctions and ends are all among these cells. `scratch` has a 0 for each cell
 * of the board, and is left so. */
bool network_among(job *job, const board *board, const int *cells, int count, int *scratch,
                   network *net);

static inline int other_end(const edge *edge, int node) {
    return edge->from + edge->to - node;
}

/* Toggles an edge's steps in a set of directions for each cell. */
void toggle_edge(const network *net, const edge *edge, uint8_t *sides);
/* `taken` is by edge. */
bool route_from_edges(job *job, const network *net, const bool *taken, route *route);

#endif
