/* For each state of a diagram, the ways to finish from it, by their number of steps. */
#ifndef GW_COUNT_GRAPH_LEDGER_H
#define GW_COUNT_GRAPH_LEDGER_H

#include "count/graph/diagram.h"
#include "count/numbers.h"

typedef enum ledger_use {
    FOR_COUNTING, /* keeps only the first state's */
    FOR_SAMPLING,
    FOR_FINDING /* knows only whether there is a way */
} ledger_use;

typedef struct ledger_terms {
    ledger_use use;
    bool by_length;     /* else every edge counts as 0 steps */
    int least, most;    /* steps, if by length */
    const bool *forced; /* by edge; may be NULL */
} ledger_terms;

typedef struct ledger {
    const diagram *diagram;
    ledger_terms terms;
    int stride;         /* between the lengths of one state */
    size_t width;       /* of a number, in bytes */
    struct page *pages; /* by layer */
    double work;        /* nanoseconds */
} ledger;

/* Returns false without failing if that would take more than `effort`. */
bool ledger_fill(job *job, const diagram *d, ledger_terms terms, double effort, ledger *l);

/* The ways of a whole solution with so many steps: `width` bytes, or NULL if there are none. */
const void *ledger_ways(const ledger *l, int steps);

/* Sets `taken`, by edge, to a solution of such a length. With a rank, which is used up, it is the
 * solution of that rank. */
void ledger_trace(const ledger *l, int steps, limb *rank, bool *taken);

#endif
