/* How a state of the sparse sweep is packed, and what one cell can make of it.
 *
 * Before the cell in column j, plug j is the step from its left and plug j + 1 the step from above.
 * After it, they are the steps down and right. Counters follow the plugs: the steps so far, the
 * cells in this row, and the cells in each column that has a count. Other rules add the free ends
 * placed so far, which cells just behind the frontier are visited, the tags of stops.h, the
 * counters of quotas, and the weight so far. */
#ifndef GW_COUNT_SPARSE_FRONTIER_H
#define GW_COUNT_SPARSE_FRONTIER_H

#include "count/sparse/counters.h"
#include "count/sparse/relaxation.h"
#include "count/sparse/stops.h"
#include "count/sparse/table.h"

/* Usable cells after one. */
typedef struct outlook {
    int in_row, in_column, in_all;
} outlook;

typedef struct frontier {
    job *job;
    frame frame;
    int cells;
    size_t plug_words, key_words;
    bool by_length, is_short;
    field steps, in_row, *in_column;
    field placed;            /* free ends; in a loop, 1 once it is closed */
    field *behind, diagonal; /* visited: each column's last cell, and the one up and left */
    int to_place;
    field started; /* kept if either free end could be the start */
    tags tags[CHAINS];
    counters counters;
    size_t weight_word;     /* 0 without a rule on the total */
    relaxation *towards[3]; /* its lower and its upper limit, and an aim; any may be NULL */
    int end_index[2];       /* -1 for an end that is not fixed */
    outlook *outlooks;      /* by cell: what lies after it */
    uint64_t *scratch;
    double handled; /* states */
} frontier;

enum { MOST_SUCCESSORS = 6 };

enum { STARTS_HERE = SHAPES }; /* the cell is a free start */

typedef struct successor {
    const uint64_t *key; /* lasts until the next call */
    unsigned move;       /* the cell's shape as the sweep sees it, and STARTS_HERE */
} successor;

/* A cell of the sweep, ready for frontier_successors. */
typedef struct sweep_cell {
    site site;
    int index, row, col;
    int row_clue, column_clue;
    int next_row, next_col;
} sweep_cell;

bool frontier_init(job *job, frontier *f, frame frame, bool by_length);
/* Also moves the relaxations there. */
sweep_cell frontier_cell(const frontier *f, int index);
/* Returns how many there are. */
int frontier_successors(frontier *f, const sweep_cell *cell, const uint64_t *key,
                        successor out[MOST_SUCCESSORS]);

static inline bool has_plugs(const frontier *f, const uint64_t *key) {
    for (size_t i = 0; i < f->plug_words; i++)
        if (key[i])
            return true;
    return false;
}

/* What a relaxation says of a state after the cell. */
static inline int64_t frontier_best_in_reach(const frontier *f, const relaxation *r,
                                             const sweep_cell *cell, const uint64_t *key,
                                             int64_t weight, int64_t payment) {
    int to_place = f->to_place - field_get(key, f->placed);
    if (!has_plugs(f, key) && !to_place && cell->index >= MAX(f->end_index[0], f->end_index[1]))
        return weight;                                               /* the path is whole */
    field first = f->behind[0], last = f->behind[f->frame.cols - 1]; /* they follow each other */
    uint64_t visited = key[first.word] >> first.shift |
                       (last.word > first.word ? key[last.word] << (64 - first.shift) : 0);
    return best_in_reach(r, (standpoint){key, visited,
                                         board_has(f->frame.board, FEATURE_LOOP) ? 0 : to_place,
                                         weight, payment});
}

/* The table before the first cell. Its one state has the number 1, in the first of its limbs. */
bool frontier_start(frontier *f, size_t limbs, state_table *first);

/* Brings the parent's number into the successor's, in the table that is being made. */
typedef void merge_fn(void *user, const sweep_cell *cell, size_t parent, successor child);

/* Takes each state of a table through a cell. It is inline so that the merge is too. */
static inline bool frontier_expand(frontier *f, int index, const state_table *from, merge_fn *merge,
                                   void *user) {
    sweep_cell cell = frontier_cell(f, index);
    for (size_t i = 0; i < from->count && !job_failed(f->job) && job_running_at(f->job, i); i++) {
        successor next[MOST_SUCCESSORS];
        for (int k = frontier_successors(f, &cell, table_key(from, i), next); k-- > 0;)
            merge(user, &cell, i, next[k]);
    }
    f->handled += (double)from->count + 8;
    job_count(f->job, COUNTER_SPARSE_STATES, from->count);
    return job_running(f->job);
}

/* The next table of numbers of ways. */
bool frontier_advance(frontier *f, int index, const state_table *from, state_table *to);

/* A path while it is traced back. */
typedef struct tracing {
    uint8_t *sides; /* by cell of the board */
    int first;      /* a free start, if it is known */
} tracing;

void trace_move(const frame *frame, int index, unsigned move, tracing *t);

/* How a state came about: its parent's place in the table before, and the move. */
typedef uint32_t origin;
enum { MOVE_BITS = 5, MOST_PARENTS = 1 << (32 - MOVE_BITS) };

static inline origin origin_of(size_t parent, unsigned move) {
    return (origin)parent << MOVE_BITS | move;
}

/* The path to the first state after the last cell. `origins` is by cell, and by state after it. */
bool trace_origins(const frontier *f, origin *const *origins, route *found);

#endif
