#include "model/path.h"

#include <stdlib.h>
#include <string.h>

gw_path *path_new(job *job, gw_cell start, const char *moves, size_t steps) {
    gw_path *path = job_alloc_result(job, 1, sizeof *path + (steps + 1) * (sizeof(gw_cell) + 1));
    if (!path)
        return NULL;
    path->steps = steps;
    path->moves = (char *)(path->cells + steps + 1);
    memcpy(path->moves, moves, steps);
    path->cells[0] = start;
    for (size_t step = 0; step < steps; step++)
        path->cells[step + 1] = cell_towards(path->cells[step], direction_of(moves[step]));
    return path;
}

gw_status gw_path_new(gw_context *context, gw_cell start, const char *moves, gw_path **path) {
    job job = job_begin(context);
    size_t steps = strspn(moves, MOVE_LETTERS);
    *path = NULL;
    if (moves[steps])
        job_fail(&job, GW_BAD_ARGUMENT, "move %zu is not U, R, D or L", steps + 1);
    else if (steps > GW_MAX_INPUT_BYTES || MIN(start.row, start.col) < 0 ||
             MAX(start.row, start.col) >= GW_MAX_MONOTONE_SIDE)
        job_fail(&job, GW_BAD_ARGUMENT, "the path fits on no board");
    else
        *path = path_new(&job, start, moves, steps);
    return job_end(&job);
}

void gw_path_free(gw_path *path) {
    free(path);
}

size_t gw_path_steps(const gw_path *path) {
    return path->steps;
}

const gw_cell *gw_path_cells(const gw_path *path) {
    return path->cells;
}

const char *gw_path_moves(const gw_path *path) {
    return path->moves;
}

bool gw_path_weight(const gw_path *path, int64_t *weight) {
    *weight = path->weight;
    return path->has_weight;
}
