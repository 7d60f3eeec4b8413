/* Paths, and the one verifier. */
#ifndef GW_MODEL_PATH_H
#define GW_MODEL_PATH_H

#include "model/problem.h"

struct gw_path {
    size_t steps;
    char *moves; /* points behind the cells */
    gw_cell cells[];
};

/* `moves` holds `steps` valid letters. Returns NULL on failure. */
gw_path *path_new(job *job, gw_cell start, const char *moves, size_t steps);

/* Where a rule is broken: the cells that the message names, or the two ends of a line. */
typedef struct culprits {
    gw_cell cells[2];
    int count;
    bool is_line;
} culprits;

/* Fails with GW_WRONG at the first broken rule. Consecutive cells need not be neighbours. */
bool verify_cells(job *job, const gw_problem *problem, const gw_cell *cells, size_t count,
                  culprits *culprits);

static inline bool verify_path(job *job, const gw_problem *problem, const gw_path *path) {
    return verify_cells(job, problem, path->cells, path->steps + 1, &(culprits){0});
}

#endif
