/* How a state of the sparse sweep is packed, and what one cell can make of it.
 *
 * Before the cell in column j, plug j is the step from its left and plug j + 1 the step from above.
 * After it, they are the steps down and right. Counters follow the plugs: the steps so far, the
 * cells in this row, and the cells in each column that has a count. Other rules add the free ends
 * placed so far, which cells just behind the frontier are visited, and the tags of stops.h. */
#ifndef GW_COUNT_SPARSE_FRONTIER_H
#define GW_COUNT_SPARSE_FRONTIER_H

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
    int end_index[2];  /* -1 for an end that is not fixed */
    outlook *outlooks; /* by cell: what lies after it */
    uint64_t *scratch;
    double handled; /* states */
} frontier;

enum { MOST_SUCCESSORS = 6 };

typedef struct successor {
    const uint64_t *key; /* lasts until the next call */
    bool down, right;
    bool starts; /* the cell is a free start */
} successor;

/* A cell of the sweep, ready for frontier_successors. */
typedef struct sweep_cell {
    site site;
    int index, row, col;
    int row_clue, column_clue;
} sweep_cell;

bool frontier_init(job *job, frontier *f, frame frame, bool by_length);
sweep_cell frontier_cell(const frontier *f, int index);
/* Returns how many there are. */
int frontier_successors(frontier *f, const sweep_cell *cell, const uint64_t *key,
                        successor out[MOST_SUCCESSORS]);

/* The table before the first cell, and from each to the next. */
bool frontier_start(frontier *f, state_table *first);
bool frontier_advance(frontier *f, int index, const state_table *from, state_table *to);

#endif
