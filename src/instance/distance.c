#include "instance/distance.h"

#include "instance/bfs.h"

bool measure_distances(job *job, const board *board, int origin, int *distance) {
    struct job scope = job_nested(job);
    bfs search;
    for (int cell = 0; cell < board->size; cell++)
        distance[cell] = FAR;
    for (int cell = bfs_init(&scope, board, &search) ? bfs_start(&search, origin) : 0;
         cell && job_running_at(&scope, (uint64_t)search.head); cell = bfs_next(&search)) {
        distance[cell] = cell == origin ? 0 : distance[bfs_parent(&search, cell)] + 1;
        bfs_spread(&search, cell, board->open[cell]);
    }
    return job_end(&scope) == GW_OK;
}
