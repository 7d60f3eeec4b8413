/* The inside of the solver, shared by its core and its propagators.
 *
 * Each cell has four variables: whether the path visits it, whether it takes the step to the right
 * and the step down, and the colour of the unit square (face) to its lower right. Colours need
 * known ends, so where an end is free, the fourth says instead whether the cell is an end.
 *
 * Further variables follow those of the cells: see free_ends.h, bends.h and segments.h. */
#ifndef GW_SEARCH_LEARNING_STATE_H
#define GW_SEARCH_LEARNING_STATE_H

#include "base/vector.h"
#include "instance/bfs.h"
#include "instance/route.h"

typedef struct solver solver;

enum { VAR_CELL, VAR_RIGHT, VAR_DOWN, VAR_FACE, VARS_PER_CELL, VAR_END = VAR_FACE };

enum { NEVER, ALWAYS }; /* literals: no path visits cell 0 */

/* An end counts as a fifth side of its cell, by which the path leaves the board. */
enum { END_SIDE = DIRECTIONS };

/* A literal is twice its variable, plus 1 if it is negated. */
static inline int literal_of(int cell, int kind) {
    return (cell * VARS_PER_CELL + kind) * 2;
}

static inline int negated(int literal) {
    return literal ^ 1;
}

static inline int var_of(int literal) {
    return literal >> 1;
}

static inline int cell_of(int literal) {
    return literal >> 3;
}

static inline int kind_of(int literal) {
    return literal >> 1 & 3;
}

static inline bool is_negative(int literal) {
    return literal & 1;
}

/* Who assigned a literal. Propagators explain themselves only when a conflict asks them to. */
typedef enum cause {
    BY_DECISION,
    BY_CLAUSE,  /* the detail is the clause */
    BY_DEGREE,  /* the cell */
    BY_FACES,   /* the step */
    BY_QUOTA,   /* twice the quota, plus 1 if too many members would be false */
    BY_BEND,    /* the cell */
    BY_TOTAL,   /* the limit: see total.h */
    BY_LOOP,    /* how much of the trail had been propagated */
    BY_FINISH,  /* likewise */
    BY_LITERAL, /* the one literal that it follows from */
    BY_STORED   /* see stored.h */
} cause;

typedef struct assignment {
    int level, position;
    cause cause;
    int detail;
} assignment;

/* Between `least` and `most` of some literals are true. */
typedef struct cardinality {
    int spare[2]; /* how many more may become true, and false */
    int least, most;
    int first, size; /* in quota_members */
} cardinality;

/* A decision that is made before any other. Listing tries each both ways. */
typedef struct assumption {
    int literal;
    bool is_last_try;
} assumption;

struct solver {
    job *job;
    const board *board;
    int vars, cell_vars;
    int side_offset[END_SIDE + 1]; /* from a cell's literal to those of its sides */
    bool has_free_end, is_loop;
    bool is_plain; /* two fixed ends, and no rule with a propagator of its own */
    rng random;
    bool exhausted, should_probe;

    /* solver.c */
    int8_t *value; /* by literal: 1 true, -1 false, 0 open */
    assignment *assigned;
    int *trail, trail_size, propagated;
    int *level_start, level;
    int failed_literal; /* a conflict is a false literal that something implied */
    assignment failure;
    assumption *assumptions; /* one for each of the first decision levels */
    int assumption_count;
    uint64_t work, conflicts, decisions, restarts, reductions, next_restart, next_reduction;

    /* activity.c */
    double *activity, bump;
    int *heap, *heap_index, heap_size;
    uint8_t *phase; /* by variable: the low bit of the literal to try */

    /* clauses.c */
    ints clauses;
    ints *watches; /* by literal: pairs of a clause and another of its literals */

    /* learn.c */
    ints learned, reasons, marked;
    uint8_t *seen;
    uint32_t *level_stamp, stamp;

    /* faces.c */
    uint8_t *on_reference; /* by variable */

    /* quotas.c */
    cardinality *quotas;
    int quota_count, quota_capacity;
    ints quota_members;
    int *occurs_from; /* by variable: where its occurrences begin */
    int *occurrences; /* twice the quota, plus 1 if the member is the variable's negation */

    /* bends.c */
    int bend_vars;   /* where they begin, or 0 */
    bool *has_bends; /* by cell */

    /* total.c */
    struct weight_limits *limits; /* NULL without a rule on the total */

    /* in_order.c */
    const int *order;           /* of directions; NULL to decide by activity */
    int head, tail, head_level; /* the ends of the path that is decided so far, or 0 */
    unsigned head_entry;        /* the side by which it came */

    /* loops.c */
    int *far_end; /* by cell at the end of a piece of path: the other end; then, in a loop, its
                     steps */
    ints end_log; /* triples of trail position, index in far_end and former value */

    /* reach.c */
    bfs mainland, island;
    int flood_interval, flood_countdown;

    /* stored.c */
    ints stored; /* each reason is its literals, their number, and the trail position */

    /* free_ends.c */
    int first_vars; /* where those for the first cell begin, or 0 */

    /* segments.c */
    struct label *labels; /* by variable from label_vars on */
    int label_vars, label_count;
    int *cell_labels;         /* their literals, by chain and cell */
    int *labels_from[CHAINS]; /* by cell: where its labels begin there */

    /* self_check.c */
    int8_t *known; /* by literal, in a known solution; usually NULL */
};

static inline int side_literal(const solver *s, int cell, int direction) {
    return literal_of(cell, VAR_CELL) + s->side_offset[direction];
}

/* The cell's steps whose value is at least `least`: 1 for those taken, 0 for those not closed. */
static inline unsigned sides_at_least(const solver *s, int cell, int least) {
    unsigned sides = 0;
    for (int direction = 0; direction < DIRECTIONS; direction++)
        sides |= (unsigned)(s->value[side_literal(s, cell, direction)] >= least) << direction;
    return sides;
}

/* The cell at the other end of a step's variable. */
static inline int step_target(const solver *s, int literal) {
    return cell_of(literal) + (kind_of(literal) == VAR_RIGHT ? 1 : s->board->stride);
}

static inline bool true_before(const solver *s, int literal, int position) {
    return s->value[literal] > 0 && s->assigned[var_of(literal)].position < position;
}

/* Records in an explanation that it rests on this true literal. */
static inline void because(solver *s, int literal) {
    assert(s->value[literal] > 0);
    ints_push(s->job, &s->reasons, negated(literal));
}

/* Makes a literal true. False means a conflict. */
static inline bool imply(solver *s, int literal, cause cause, int detail) {
    if (s->value[literal] > 0)
        return true;
    assignment assignment = {s->level, s->trail_size, cause, detail};
    if (s->value[literal] < 0) {
        s->failed_literal = literal;
        s->failure = assignment;
        return false;
    }
    s->value[literal] = 1;
    s->value[negated(literal)] = -1;
    s->assigned[var_of(literal)] = assignment;
    s->trail[s->trail_size++] = literal;
    return true;
}

#endif
