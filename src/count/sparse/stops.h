/* Waypoints and numbers in the sweep. A chain's stops are numbered from 1, the start, to the goal.
 * Each plug is tagged with the nearest stop along its piece, and for numbers with the steps from
 * there; a piece without a stop has its length in both of its plugs. Where two stops come to see
 * each other, they must be the two ends of a segment. */
#ifndef GW_COUNT_SPARSE_STOPS_H
#define GW_COUNT_SPARSE_STOPS_H

#include "count/frame.h"
#include "count/sparse/field.h"

typedef struct tags {
    const chain *chain; /* NULL if the board has none of this kind */
    int cols;
    struct tag {
        field stop, steps;
    } * fields;       /* for the step down from each column, and last for the step right */
    int *stop_at;     /* by cell, the ends left out */
    int measured;     /* the segments whose lengths are checked: all before this one */
    int beyond_count; /* steps are counted no further */
    struct place {
        gw_cell at; /* in the frame */
        int index;  /* in the sweep; -1 for a free end */
    } * places;     /* by stop; NULL if no lengths are checked, or the board is too wide */
} tags;

typedef enum end_kind { NO_END, START_HERE, GOAL_HERE } end_kind;

/* How the path goes through a cell, besides by the plugs that arrive. */
typedef struct passage {
    int cell, col;
    end_kind end;
    bool down, right;
} passage;

bool tags_init(job *job, const frame *frame, int kind, unsigned *next_bit, tags *t);

/* Carries the tags through a visited cell, whose old plugs are still in the key. False if that
 * breaks the chain. */
bool pass_tags(const tags *t, passage way, uint64_t *key);

/* For a state after the cell `at`, with its plugs in place. False if some segment can no longer
 * have its length. It forgets the steps that cannot count towards any, which merges many states. */
bool review_tags(const tags *t, gw_cell at, bool has_started, uint64_t *key);

#endif
