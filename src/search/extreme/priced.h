/* A sweep for the best solution of a network, which prices cut short. */
#ifndef GW_SEARCH_EXTREME_PRICED_H
#define GW_SEARCH_EXTREME_PRICED_H

#include "count/graph/diagram.h"
#include "instance/incumbent.h"
#include "search/learning/solver.h"

typedef struct priced_sweep {
    const network *net;
    const ordering *order;
    aim aim;
    const uint8_t *prices; /* by cell; any values give the right answer */
    int target;            /* only solutions of this many steps or better are wanted */
    rng *random;           /* breaks ties; may be NULL */
} priced_sweep;

/* After FOUND, `taken` has the best solution, by edge. Takes its work out of the effort. */
verdict sweep_priced(job *job, priced_sweep sweep, double *effort, bool *taken);

#endif
