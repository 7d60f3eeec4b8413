/* What an engine is asked, and what it must say about itself. */
#ifndef GW_ENGINES_ENGINE_H
#define GW_ENGINES_ENGINE_H

#include <math.h>

#include "count/checkpoint.h"
#include "instance/incumbent.h"
#include "instance/instance.h"

typedef enum question {
    ASK_ANY = 1,   /* one path */
    ASK_FIRST = 2, /* the one that a depth-first search in `order` meets first */
    ASK_LIST = 4,  /* in that order, if there is one */
    ASK_COUNT = 8,
    ASK_SAMPLE = 16,
    ASK_BEST =
        32, /* to settle an incumbent by length, which has a path already; none is passed on */
    ASK_BEST_WEIGHT = 64 /* likewise by weight */
} question;

typedef struct request {
    question question;
    const int *order;
    uint64_t samples;
    histogram *counts;
    checkpoint *checkpoint; /* may be NULL */
    incumbent *incumbent;
    route_fn *receive; /* verifies each path and passes it on; false means stop */
    void *user;
    /* Puts another request to all engines, as dispatch does. */
    bool (*delegate)(job *job, const instance *instance, const struct request *request,
                     double effort);
} request;

/* Effort is in nanoseconds of typical work, but is counted in steps, so runs repeat exactly. */
#define UNBOUNDED ((double)INFINITY)
static const double QUICK_LOOK = 3e7;

typedef struct estimate {
    double effort; /* to finish, or UNBOUNDED if it cannot be foreseen */
    double bytes;
    bool is_rough;      /* the work may turn out far less */
    double patience;    /* how much effort is worth a try if no engine is sure to finish */
    const char *advice; /* if the bytes do not fit */
} estimate;

typedef struct engine {
    const char *name;
    form form;
    unsigned questions;
    unsigned features;          /* it gets no instance with any other */
    unsigned features_of_first; /* likewise for ASK_FIRST, if they are fewer */
    saver saver;                /* what its checkpoints are marked with */
    /* NULL if it takes linear time. It then gets one turn, before any other, and may give up. */
    estimate (*estimate)(job *job, const instance *instance, const request *request);
    /* Returns whether it has finished within about `effort`. It may then be called again with the
     * same job and more effort; `*state` starts as NULL and is its own. Fails with GW_NONE if a
     * question for paths has none. */
    bool (*run)(job *job, const instance *instance, const request *request, double effort,
                void **state);
} engine;

static inline unsigned engine_features(const engine *engine, question question) {
    return question == ASK_FIRST && engine->features_of_first ? engine->features_of_first
                                                              : engine->features;
}

/* Search settles most questions for one path in a few passes over the cells, so the other engines
 * sit out the turns that are that short. */
static inline bool is_search_alone(const request *request, int cells, double effort) {
    return request->question == ASK_ANY && effort < 20000.0 * cells;
}

/* On such a board the sparse sweep is the likeliest to prove a path the best. */
static inline bool is_narrow(const board *board) {
    return MIN(board->rows, board->cols) <= 12;
}

/* Each is in the file of its name. */
extern const engine MONOTONE_ENGINE, BREADTH_FIRST_ENGINE, WALKS_ENGINE, DEPTH_FIRST_ENGINE,
    SEARCH_ENGINE, STEPWISE_ENGINE, SQUEEZE_ENGINE, TOUR_ENGINE, GRAPH_ENGINE, SPARSE_ENGINE,
    DENSE_ENGINE, LOCAL_SEARCH_ENGINE, RELAXED_ENGINE, NEAR_SHORTEST_ENGINE;

#endif
