/* The cells in the order of the dense sweep, with all that it needs to know of the board.
 *
 * Rows run to and fro, so that the sweep stays long among the same columns. */
#ifndef GW_COUNT_DENSE_SCHEDULE_H
#define GW_COUNT_DENSE_SCHEDULE_H

#include "count/dense/words.h"
#include "count/frame.h"

/* States lie in layers, by the ends passed. A loop has a second layer for when it has closed. */
enum { LAYERS = 3 };

/* What leaving a cell out does. */
typedef enum unused_rule { UNUSED_FREE, UNUSED_FORBIDDEN, UNUSED_COUNTED } unused_rule;
typedef enum end_rule { NO_END, FREE_END, FIXED_END } end_rule;

/* A cell, and what holds for the states just before it. Masks have a bit for each column. */
typedef struct turn {
    uint8_t own, next;  /* its column, and that of the row's next cell; the same at the row's end */
    uint8_t side, down; /* a step_rule for the steps to that cell, and down */
    uint8_t unused, end;
    uint8_t passed;            /* fixed ends */
    bool may_be_full;          /* with two steps already */
    uint32_t closed, required; /* columns that hold no plug, and that must */
    uint32_t black;            /* columns whose next cell is black, as on a chessboard */
    int32_t demand;            /* steps that the black cells to come need, less the white */
} turn;

typedef struct schedule {
    int width, cells;
    int free_ends;
    bool is_loop;
    bool is_balanced; /* every cell is visited, so the plugs must suit the demand */
    int terms;        /* values in a state: one for each number of counted cells left out */
    grammar grammars[LAYERS];
    turn *turns; /* one more than the cells */
} schedule;

/* Leaves out the turns. Without `tracks_length` there is one term. */
schedule schedule_outline(const frame *frame, bool tracks_length);
bool schedule_add_turns(job *job, const frame *frame, bool tracks_length, schedule *schedule);

/* Where a fixed end comes in the schedule. */
int schedule_index(const frame *frame, int cell);
/* The term that holds the paths of a length. It may be none of the schedule's. */
int term_of_steps(const board *board, int steps);

static inline int first_layer(const turn *at) {
    return at->passed;
}

static inline int last_layer(const schedule *schedule, const turn *at) {
    return at->passed + schedule->free_ends + schedule->is_loop;
}

static inline int sign_of(const turn *at) {
    return at->black >> at->own & 1 ? 1 : -1;
}

/* An end acts as a step into its cell, after which the cell is like any other. */
static inline turn after_end(turn at) {
    if (at.end == FIXED_END) {
        at.passed++;
        at.demand += sign_of(&at);
    }
    return at;
}

/* Whether the plugs outside the `ignored` columns obey the rules on steps. */
static inline bool obeys_steps(const turn *at, uint32_t mask, uint32_t ignored) {
    return !(((mask & at->closed) | (~mask & at->required)) & ~ignored);
}

/* Every step joins black to white. So what the plugs leave of the demand never changes, unless a
 * free end takes one off. */
static inline int surplus_of(const turn *at, uint32_t mask) {
    return at->demand - 2 * __builtin_popcount(mask & at->black) + __builtin_popcount(mask);
}

typedef struct index_range {
    int least, most;
} index_range;

static inline index_range allowed_surplus(const schedule *schedule, const turn *at, int layer) {
    if (!schedule->is_balanced)
        return (index_range){INT32_MIN, INT32_MAX};
    int placed = schedule->is_loop ? 0 : layer - at->passed, left = schedule->free_ends - placed;
    int at_first = schedule->turns->demand;
    return (index_range){MAX(-left, at_first - placed), MIN(left, at_first + placed)};
}

static inline bool is_within(index_range index_range, int value) {
    return value >= index_range.least && value <= index_range.most;
}

/* Whether such states may be part of a solution. Only their values are kept up; the others' are
 * undefined, and never reach a live one. A full state has no plug in the cell's own column. */
static inline bool is_live(const schedule *schedule, const turn *at, int layer, uint32_t mask,
                           bool is_full) {
    return (!is_full || at->may_be_full) && obeys_steps(at, mask, 0) &&
           is_within(allowed_surplus(schedule, at, layer),
                     surplus_of(at, mask) - 2 * is_full * sign_of(at));
}

#endif
