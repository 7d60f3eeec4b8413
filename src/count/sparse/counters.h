/* Quotas in the sweep. A quota has a counter in the key only from its first member to its last, and
 * the bits then pass to another. */
#ifndef GW_COUNT_SPARSE_COUNTERS_H
#define GW_COUNT_SPARSE_COUNTERS_H

#include "count/frame.h"
#include "count/sparse/field.h"

/* What one member does to its quota's counter. */
typedef struct tick {
    field counter;
    unsigned shapes;
    int least, most;  /* the counter after it, for the quota to stay possible */
    int safe, enough; /* from `enough` to `safe`, the quota holds whatever follows */
    bool is_last;
} tick;

typedef struct counters {
    tick *ticks;
    int *ticks_from;  /* by cell of the sweep; NULL without quotas */
    bool is_hopeless; /* a quota on closed cells alone is broken */
} counters;

bool counters_init(job *job, const frame *frame, unsigned *next_bit, counters *c);

/* False if the cell's shape breaks a quota. */
static inline bool count_shape(const counters *c, int index, unsigned shape, uint64_t *key) {
    for (const tick *t = c->ticks + c->ticks_from[index]; t < c->ticks + c->ticks_from[index + 1];
         t++) {
        int held = field_get(key, t->counter) + (int)(t->shapes >> shape & 1);
        if (held < t->least || held > t->most)
            return false;
        field_set(key, t->counter, t->is_last ? 0 : held <= t->safe ? MIN(held, t->enough) : held);
    }
    return true;
}

#endif
