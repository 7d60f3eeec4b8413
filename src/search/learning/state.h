/* The inside of the solver, shared by its core and its propagators.
 *
 * Each cell has four variables: whether the path visits it, whether it takes the step to the right
 * and the step down, and the colour of the unit square (face) to its lower right. */
#ifndef GW_SEARCH_LEARNING_STATE_H
#define GW_SEARCH_LEARNING_STATE_H

#include "base/vector.h"
#include "search/learning/solver.h"

enum { VAR_CELL, VAR_RIGHT, VAR_DOWN, VAR_FACE, VARS_PER_CELL };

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

/* Who assigned a literal. Propagators explain themselves only when a conflict asks them to. */
typedef enum cause {
    BY_DECISION,
    BY_CLAUSE, /* the detail is the clause */
    BY_DEGREE, /* the cell */
    BY_FACES,  /* the step */
    BY_QUOTA,  /* the quota */
    BY_LOOP,   /* how much of the trail had been propagated */
    BY_FINISH, /* likewise */
    BY_REACH   /* the cut */
} cause;

typedef struct assignment {
    int level, position;
    cause cause;
    int detail;
} assignment;

/* Between `least` and `most` of some variables are true. */
typedef struct quota {
    int spare[2]; /* how many more may become true, and false */
    int least, most;
    int first, size; /* in quota_members */
} quota;

enum { QUOTAS_PER_VAR = 4 };

struct solver {
    job *job;
    const board *board;
    int vars;
    int side_offset[DIRECTIONS]; /* from a cell's literal to those of its four steps */
    rng random;
    bool exhausted;

    /* solver.c */
    int8_t *value; /* by literal: 1 true, -1 false, 0 open */
    assignment *assigned;
    int *trail, trail_size, propagated;
    int *level_start, level;
    int failed_literal; /* a conflict is a false literal that something implied */
    assignment failure;
    ints suppositions; /* the first decisions: twice the literal, plus 1 once it was flipped */
    uint64_t work, conflicts, decisions, restarts, reductions, next_restart, next_reduction;

    /* order.c */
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
    quota *quotas;
    int quota_count;
    ints quota_members;
    int (*quotas_of)[QUOTAS_PER_VAR]; /* by variable; quota 0 ends the list */

    /* loops.c */
    int *far_end; /* by cell at the end of a piece of path: the other end */
    ints end_log; /* triples of trail position, cell and former far end */

    /* reach.c */
    uint32_t *flooded, flood_stamp;
    int *flood_queue;
    ints cuts; /* each is its literals, their number, and the trail position */
    int flood_interval, flood_countdown;

    /* self_check.c */
    int8_t *known; /* by literal, in a known solution; usually NULL */
};

static inline int side_literal(const solver *s, int cell, int direction) {
    return literal_of(cell, VAR_CELL) + s->side_offset[direction];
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

/* solver.c */
void backtrack(solver *s, int level);

/* encode.c: states the board's rules. False means that they conflict, or the job failed. */
bool encode_board(solver *s);

/* order.c */
void order_insert(solver *s, int var);
void order_bump(solver *s, int var);
void order_decay(solver *s);
int order_pick(solver *s); /* a literal, or -1 once everything is assigned */

/* learn.c: learns from the conflict and backjumps. False means that there is no solution. */
bool learn_from_conflict(solver *s);

/* clauses.c */
int clause_add(solver *s, const ints *literals, int glue);
void clauses_reduce(solver *s);

/* Each propagator reacts to a literal that became true, and returns false on a conflict. Its
 * explanation adds to `reasons` the false literals, all assigned earlier, that forced `literal`. */
bool clauses_propagate(solver *s, int literal);
void clause_explain(solver *s, int literal, assignment why);

bool degree_propagate(solver *s, int cell);
void degree_explain(solver *s, int literal, assignment why);

void faces_init(solver *s);
bool faces_propagate(solver *s, int literal);
void faces_explain(solver *s, int literal, assignment why);

/* The variables pushed on quota_members since the last quota become a new one. */
bool quota_add(solver *s, int least, int most);
bool quotas_propagate(solver *s, int literal);
void quotas_undo(solver *s, int literal);
void quota_explain(solver *s, int literal, assignment why);

bool loops_propagate(solver *s, int literal);
void loops_undo(solver *s);
void loop_explain(solver *s, int literal, assignment why);
void finish_explain(solver *s, int literal, assignment why);

bool reach_propagate(solver *s);
void reach_undo(solver *s);
void reach_explain(solver *s, int literal, assignment why);

/* self_check.c */
void check_clause(solver *s, int literal, const int *others, int count);
/* The value of every literal for a path. */
void values_of_route(const solver *s, const route *route, int8_t *value);

#endif
