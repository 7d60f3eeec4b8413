/* Improves a path a window at a time: outside it stays, and inside a sweep finds the best. */
#ifndef GW_SEARCH_EXTREME_POLISH_H
#define GW_SEARCH_EXTREME_POLISH_H

#include "instance/bfs.h"
#include "instance/incumbent.h"

typedef struct polisher {
    job *job;
    const board *board;
    aim aim;
    const uint8_t *prices;
    rng random;
    uint8_t *sides; /* by cell: the path */
    int steps, ends[2];
    board window; /* a board on which only the window is open, beside the path */
    bfs ball;
    int *scratch;
    int size, idle;
} polisher;

/* The path obeys all the board's rules, but perhaps not its lengths. */
bool polisher_init(job *job, const board *board, aim aim, const uint8_t *prices, const route *path,
                   polisher *p);
/* Works until the path reaches `goal` steps, or the effort is spent. */
void polish(polisher *p, int goal, double effort);

#endif
