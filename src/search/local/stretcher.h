/* The path that stretch_path works on. */
#ifndef GW_SEARCH_LOCAL_STRETCHER_H
#define GW_SEARCH_LOCAL_STRETCHER_H

#include "instance/route.h"

enum { NO_MOVE = DIRECTIONS, FREE = DIRECTIONS + 1 };

typedef struct stretcher {
    job *job;
    const board *board;
    rng *random;
    uint8_t *leaves; /* by cell: the direction of the path's next step, NO_MOVE or FREE */
    int steps;
    int missed; /* required cells and links */
    uint64_t work, reroutes;
} stretcher;

static inline int successor(const stretcher *s, int cell) {
    return cell + s->board->step[s->leaves[cell]];
}

static inline int predecessor(const stretcher *s, int cell) {
    for (int direction = 0; direction < DIRECTIONS; direction++)
        if (s->leaves[cell + s->board->step[direction]] == opposite(direction))
            return cell + s->board->step[direction];
    return cell;
}

/* The requirements that a step meets. */
static inline int worth_of(const board *board, int cell, int direction) {
    return (board->required[cell] >> direction & 1) + (board->required[cell] != 0);
}

static inline bool is_finished(const stretcher *s) {
    return s->missed == 0 && s->steps >= s->board->min_steps;
}

#endif
