/* Paths, and the one verifier. */
#ifndef GW_MODEL_PATH_H
#define GW_MODEL_PATH_H

#include "model/problem.h"

struct gw_path {
    size_t steps;
    bool has_weight;
    int64_t weight;
    char *moves; /* points behind the cells */
    gw_cell cells[];
};

/* `moves` holds `steps` valid letters. Returns NULL on failure. */
gw_path *path_new(job *job, gw_cell start, const char *moves, size_t steps);

/* What the verifier has seen, besides its verdict. */
typedef struct findings {
    /* Where a rule is broken: the cells that the message names, or the two ends of a line. */
    gw_cell cells[2];
    int count;
    bool is_line;
    const among *among; /* if it is one of those */
    int64_t weight;     /* of a path that passes */
} findings;

/* Fails with GW_WRONG at the first broken rule. Consecutive cells need not be neighbours. */
bool verify_cells(job *job, const gw_problem *problem, const gw_cell *cells, size_t count,
                  findings *findings);

static inline bool verify_path(job *job, const gw_problem *problem, const gw_path *path) {
    return verify_cells(job, problem, path->cells, path->steps + 1, &(findings){0});
}

#endif
