/* A sweep over a board's network, in an order that suits it. It is for mazes of corridors and other
 * boards on which walls keep some frontier narrow. */
#ifndef GW_COUNT_GRAPH_GRAPH_H
#define GW_COUNT_GRAPH_GRAPH_H

#include "count/graph/diagram.h"
#include "count/numbers.h"
#include "instance/incumbent.h"

/* Each returns false without failing if it would take more than `effort`. Those for paths fail with
 * GW_NONE if there is none. */

bool count_diagram(job *job, const diagram *d, double effort, histogram *counts);
bool sample_diagram(job *job, const diagram *d, double effort, uint64_t count, route_fn *receive,
                    void *user);
/* The longest or the shortest path that the board's lengths allow. */
bool find_in_diagram(job *job, const diagram *d, double effort, aim aim, route *found);
/* The path that a depth-first search meets first, between fixed ends. */
bool first_in_diagram(job *job, const diagram *d, double effort, const int order[DIRECTIONS],
                      route *found);

#endif
