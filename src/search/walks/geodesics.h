/* All the cheapest walks, as a directed graph: its nodes are a cell and a heading, and its arcs are
 * the steps that lose nothing. If that graph has no cycle, no such walk crosses itself, since the
 * part between would cost nothing and could be repeated. Then counting, sampling and listing the
 * cheapest paths take time linear in the board. */
#ifndef GW_SEARCH_WALKS_GEODESICS_H
#define GW_SEARCH_WALKS_GEODESICS_H

#include "count/numbers.h"
#include "search/walks/cheapest.h"

typedef struct geodesics {
    job *job;
    const walks *walks;
    uint8_t
        *arcs; /* by node: its directions, and DIRECTIONS for ending, that lead to a whole walk */
    int *finished; /* the nodes with arcs, each after all that it leads to */
    int count;
} geodesics;

/* False without failing if the walks might cross themselves. There must be some. */
bool geodesics_init(job *job, const walks *w, geodesics *g);

/* Adds their number to `total`. */
bool count_geodesics(const geodesics *g, count_request request, mpz_t total);
bool sample_geodesics(const geodesics *g, uint64_t count, route_fn *receive, void *user);
/* In the order of a depth-first search. */
bool list_geodesics(const geodesics *g, const int *order, route_fn *receive, void *user);

#endif
