/* For each state of a diagram, the ways to finish from it, by their number of steps. */
#ifndef GW_COUNT_GRAPH_PATH_COUNTS_H
#define GW_COUNT_GRAPH_PATH_COUNTS_H

#include "count/graph/diagram.h"
#include "count/numbers.h"

typedef enum path_count_use {
    FOR_COUNTING, /* keeps only the first state's */
    FOR_SAMPLING,
    FOR_FINDING /* knows only whether there is a way */
} path_count_use;

typedef struct path_count_terms {
    path_count_use use;
    bool by_length;     /* else every edge counts as 0 steps */
    int least, most;    /* steps, if by length */
    const bool *forced; /* by edge; may be NULL */
} path_count_terms;

typedef struct path_counts {
    const diagram *diagram;
    path_count_terms terms;
    int stride;         /* between the lengths of one state */
    size_t width;       /* of a number, in bytes */
    struct page *pages; /* by layer */
    double work;        /* nanoseconds */
} path_counts;

/* Returns false without failing if that would take more than `effort`. */
bool path_counts_fill(job *job, const diagram *d, path_count_terms terms, double effort,
                      path_counts *l);

/* The ways of a whole solution with so many steps: `width` bytes, or NULL if there are none. */
const void *path_counts_ways(const path_counts *l, int steps);

/* Sets `taken`, by edge, to a solution of such a length. With a rank, which is used up, it is the
 * solution of that rank. */
void path_counts_trace(const path_counts *l, int steps, limb *rank, bool *taken);

#endif
