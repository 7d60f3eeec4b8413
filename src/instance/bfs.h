/* Breadth-first search over a board's cells. The caller says which steps each cell has:
 *
 *     for (int cell = bfs_start(&search, origin); cell; cell = bfs_next(&search))
 *         bfs_spread(&search, cell, board->open[cell]);
 */
#ifndef GW_INSTANCE_BFS_H
#define GW_INSTANCE_BFS_H

#include <string.h>

#include "instance/board.h"

typedef struct bfs {
    const board *board;
    int *reached; /* in the order of their distance */
    int count, head;
    uint8_t *entry; /* by cell: 1 + the direction in which it was entered, or 0 */
    int spin;       /* the direction to try first */
} bfs;

static inline bool bfs_init(job *job, const board *board, bfs *search) {
    int *memory = job_alloc(job, (size_t)board->size, sizeof(int) + 1);
    *search = (bfs){board, memory, .entry = memory ? (uint8_t *)(memory + board->size) : NULL};
    return memory;
}

/* Forgets the last search, in time for its cells only. Returns the origin. */
static inline int bfs_start(bfs *search, int origin) {
    for (int i = 0; i < search->count; i++)
        search->entry[search->reached[i]] = 0;
    search->reached[0] = origin;
    search->entry[origin] = 1;
    search->count = search->head = 1;
    return origin;
}

/* 0 when there are no more. */
static inline int bfs_next(bfs *search) {
    return search->head < search->count ? search->reached[search->head++] : 0;
}

static inline bool bfs_has_reached(const bfs *search, int cell) {
    return search->entry[cell];
}

/* Without branches, which a processor could not predict here. */
static inline void bfs_spread(bfs *search, int cell, unsigned sides) {
    const bfs own = *search; /* stores to `entry` could alias anything */
    int count = own.count, steps[DIRECTIONS];
    memcpy(steps, own.board->step, sizeof steps);
    for (int turn = 0; turn < DIRECTIONS; turn++) {
        int direction = turned(own.spin, turn), next = cell + steps[direction];
        int enters = (int)(sides >> direction & 1) & !own.entry[next];
        own.reached[count] = next;
        own.entry[next] |= (uint8_t)(enters * (direction + 1));
        count += enters;
    }
    search->count = count;
}

/* The direction from a reached cell, other than the origin, back towards the origin. */
static inline int bfs_way_back(const bfs *search, int cell) {
    return opposite(search->entry[cell] - 1);
}

static inline int bfs_parent(const bfs *search, int cell) {
    return cell + search->board->step[bfs_way_back(search, cell)];
}

#endif
