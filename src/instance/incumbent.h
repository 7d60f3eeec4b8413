/* The best path so far and the best bound, while several methods work on them. */
#ifndef GW_INSTANCE_INCUMBENT_H
#define GW_INSTANCE_INCUMBENT_H

#include "instance/route.h"

/* A value times the aim is greater where it is better. */
typedef enum aim { MINIMISE = -1, MAXIMISE = 1 } aim;

typedef struct incumbent {
    const board *board;
    const weights *weights; /* PATH_LENGTH, or the board's */
    aim aim;
    route best;    /* a solution, unless its steps are 0 */
    int64_t value; /* of that */
    int64_t bound; /* no solution is better */
    bool any_will_do;
} incumbent;

bool incumbent_init(job *job, const board *board, const weights *weights, aim aim,
                    incumbent *incumbent);

static inline bool is_by_length(const incumbent *incumbent) {
    return incumbent->weights == &PATH_LENGTH;
}

/* The value that a path must reach to be of use. */
int64_t incumbent_target(const incumbent *incumbent);
/* Keeps a path if it is better. It must obey every rule, but perhaps not the board's lengths. */
void incumbent_offer(incumbent *incumbent, const route *route);
void incumbent_limit(incumbent *incumbent, int64_t bound);

/* A view of the board with just the paths whose values lie from `target` to the bound. Fails with
 * GW_NONE if plainly there are none. */
bool board_aimed_at(job *job, const incumbent *incumbent, int64_t target, board *view);

static inline bool incumbent_is_settled(const incumbent *incumbent) {
    return (incumbent->any_will_do && incumbent->best.steps) ||
           incumbent->aim * (incumbent_target(incumbent) - incumbent->bound) > 0;
}

#endif
