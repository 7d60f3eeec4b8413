/* What is known of the longest or the shortest path, while several methods work on it. */
#ifndef GW_INSTANCE_RECORD_H
#define GW_INSTANCE_RECORD_H

#include "instance/route.h"

/* A length times the aim is greater where it is better. */
typedef enum aim { SHORTEST = -1, LONGEST = 1 } aim;

typedef struct record {
    const board *board;
    aim aim;
    route best; /* a solution, unless its steps are 0 */
    int bound;  /* steps; no solution is better */
    bool any_will_do;
} record;

bool record_init(job *job, const board *board, aim aim, record *record);

/* The length that a path must reach to be of use. */
int record_target(const record *record);
/* Keeps a path if the board allows its length and it is better. */
void record_offer(record *record, const route *route);
void record_limit(record *record, int bound);

static inline bool record_is_settled(const record *record) {
    return (record->any_will_do && record->best.steps) ||
           record->aim * (record_target(record) - record->bound) > 0;
}

#endif
