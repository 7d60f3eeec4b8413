/* What a player has pencilled in: which cells and steps are known to be on the path, or off it. */
#ifndef GW_PUZZLE_NOTES_H
#define GW_PUZZLE_NOTES_H

#include "base/vector.h"
#include "compile/compile.h"
#include "instance/route.h"

/* A spot is a cell, or the step to its right or down. A fact is twice a spot, plus 1 for "off". */
enum { SPOT_CELL, SPOT_RIGHT, SPOT_DOWN, SPOTS_PER_CELL = 4 };
enum { ON = 1, OFF = -1, UNKNOWN = 0 };

typedef enum fault {
    NO_FAULT,
    FAULT_CELL,      /* the subject cannot have the steps that it needs */
    FAULT_LINE_OVER, /* the subject is a line */
    FAULT_LINE_SHORT,
    FAULT_LOOP,
    FAULT_EARLY_FINISH,
    FAULT_SEQUENCE, /* waypoints or numbers meet that do not belong together */
    FAULT_ENDS,     /* one too many */
    FAULT_BRANCH,
    FAULT_TOUCH,
    FAULT_QUOTA /* the subject is a quota */
} fault;

typedef struct line_notes {
    int clue, length;
    int on, off;
} line_notes;

/* A cell at the end of a piece of path. A cell with no link is a piece by itself. */
typedef struct piece_end {
    int far_end, cells;
    struct nearest {
        int number, steps; /* of the piece's closest waypoint or numbered cell; 0 if it has none */
    } nearest[CHAINS];
} piece_end;

typedef struct cell_notes {
    uint8_t links, walls; /* sets of directions */
    int8_t state;
    uint8_t degree;           /* the steps that it has if it is on the path, and is no free end */
    uint16_t allowed, shapes; /* by its degree and state, and by its sides as well */
    bool could_end;           /* as far as the numbers say */
    int lines[2];             /* its row and its column, among all lines */
    piece_end piece;
} cell_notes;

/* What a link did to the ends of the two pieces that it joined. */
typedef struct link_undo {
    int ends[2];
    piece_end before[2];
} link_undo;

typedef struct notes {
    job *job;
    const gw_problem *problem;
    board board;
    cell_notes *cells;
    line_notes *lines; /* the rows, then the columns */
    int line_count;
    bool has_counts;
    int cells_on, least_cells;
    int short_lines; /* those with fewer cells on than their clue */
    int cells_off, free_ends;
    int ends_found; /* cells on the path that have no room to be anything but free ends */

    int *trail, trail_size; /* the facts in the order noted */
    link_undo *link_undos;
    int link_count;
    fault fault;
    int fault_subject;
} notes;

static inline int cell_spot(int cell) {
    return cell * SPOTS_PER_CELL;
}

static inline int side_spot(const notes *n, int cell, int direction) {
    if (direction == UP || direction == LEFT)
        cell += n->board.step[direction];
    return cell_spot(cell) + (direction == UP || direction == DOWN ? SPOT_DOWN : SPOT_RIGHT);
}

static inline int fact_of(int spot, bool on) {
    return 2 * spot + !on;
}

/* Stands among facts for the finding that a quota is broken. */
static inline int broken_quota(int quota) {
    return -1 - quota;
}

static inline int fact_cell(int fact) {
    return fact / (2 * SPOTS_PER_CELL);
}

/* RIGHT or DOWN for a fact about a step, which are also the numbers of their spots; else 0. */
static inline int fact_direction(int fact) {
    return fact / 2 % SPOTS_PER_CELL;
}

static inline bool fact_is_on(int fact) {
    return !(fact & 1);
}

static inline int spot_state(const notes *n, int spot) {
    const cell_notes *cell = &n->cells[spot / SPOTS_PER_CELL];
    int direction = spot % SPOTS_PER_CELL;
    if (direction == SPOT_CELL)
        return cell->state;
    return (cell->links >> direction & 1) - (cell->walls >> direction & 1);
}

static inline unsigned unknown_sides(const cell_notes *cell) {
    return ALL_SIDES & ~(unsigned)(cell->links | cell->walls);
}

static inline bool notes_are_complete(const notes *n) {
    const board *board = &n->board;
    if (board_is_pinned(board))
        return n->cells[board->start].piece.far_end == board->goal;
    return n->link_count > 0 && cells_of_steps(board, n->link_count) == n->cells_on &&
           (!n->free_ends || n->cells_on + n->cells_off == board->rows * board->cols);
}

static inline bool is_found_end(const cell_notes *cell) {
    return cell->state == ON && cell->degree == 2 && direction_count(cell->walls) >= 3;
}

/* The fewest steps that a cell has if it is on the path. */
static inline int least_degree(const notes *n, const cell_notes *cell) {
    bool may_end = cell->could_end && (n->ends_found < n->free_ends || is_found_end(cell));
    return may_end ? 1 : cell->degree;
}

/* Those that the notes leave it. */
static inline unsigned possible_shapes(const notes *n, int index) {
    const cell_notes *cell = &n->cells[index];
    return n->free_ends && least_degree(n, cell) == 2 ? cell->shapes & ENDLESS_SHAPES
                                                      : cell->shapes;
}

/* The chain whose stops a step between these ends of pieces would put out of turn, or -1. */
int sequence_broken(const piece_end *a, const piece_end *b);

/* Whether a path that has just these many cells would leave something out. */
static inline bool too_few_cells(const notes *n, int cells) {
    return cells < MAX(n->cells_on, n->least_cells) || n->short_lines > 0;
}

/* Notes the problem's own marks. It must have a path of a step or more, and not be vast. */
bool notes_init(job *job, const gw_problem *problem, notes *n);

/* Notes a fact and what goes without saying: a link's cells are on the path, an unused cell has no
 * steps, and a cell with both of its steps has no more. False means a fault. */
bool note(notes *n, int fact);

/* Rubs out all but the first `size` facts, and any fault. */
void notes_undo(notes *n, int size);

/* The mark that states a fact. */
mark mark_of_fact(const notes *n, int fact);

/* A path, as the state of every spot. NULL on failure. */
int8_t *spots_of_route(job *job, const notes *n, const route *route);

#endif
