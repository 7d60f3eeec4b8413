/* What outlives one call: options, cancellation, and the report on the last call. */
#ifndef GW_BASE_CONTEXT_H
#define GW_BASE_CONTEXT_H

#include <stdatomic.h>

#include "base/random.h"
#include "gridwalk/gridwalk.h"

enum { OPTION_COUNT = GW_OPTION_CROPPED + 1, MAX_THREADS = 256, MESSAGE_SIZE = 512 };

typedef enum counter {
    COUNTER_CONFLICTS,
    COUNTER_DECISIONS,
    COUNTER_RESTARTS,
    COUNTER_FLIPS,
    COUNTER_REROUTES,
    COUNTER_DENSE_STATES,
    COUNTER_SPARSE_STATES,
    COUNTER_GRAPH_STATES,
    COUNTER_WINDOWS,
    COUNTER_WALKS,
    COUNTER_PASSES,
    COUNTER_CHECKPOINTS,
    COUNTER_SENT_BYTES,
    COUNTER_TABLE_CELLS,
    COUNTER_BINOMIALS,
    COUNTER_SELF_CHECKS,
    COUNTER_PEAK_BYTES,
    COUNTER_NEEDED_BYTES, /* by the last request that did not fit */
    COUNTER_COUNT
} counter;

struct gw_context {
    uint64_t option[OPTION_COUNT];
    rng random;
    gw_progress_fn *report;
    void *report_user;
    const struct team *team; /* NULL in a process that works alone */
    atomic_bool cancelled;
    atomic_size_t machine_bytes; /* 0 until a large request needs to know */

    double started, next_report;
    atomic_size_t bytes_in_use;
    atomic_uint_least64_t counters[COUNTER_COUNT];
    const char *reason, *engine;
    size_t line, column;
    char message[MESSAGE_SIZE];
};

#endif
