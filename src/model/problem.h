/* A problem exactly as it was stated. Engines see only the instance that it compiles to. */
#ifndef GW_MODEL_PROBLEM_H
#define GW_MODEL_PROBLEM_H

#include "model/genre.h"
#include "model/mark.h"

#define ANY_STEPS INT64_MAX

/* A waypoint, whose number is its place among the waypoints, or a numbered cell. Both from 1. */
typedef struct stop {
    gw_cell cell;
    int32_t number;
} stop;

typedef struct range {
    int64_t least, most;
} range;

/* So many of some facts hold. */
typedef struct among {
    range wanted;
    size_t first, count; /* in the problem's facts */
    const sense *sense;  /* if a genre has added it */
    size_t symbol;       /* for which, unless the sense has a name */
} among;

typedef struct weighted_fact {
    gw_fact fact;
    int64_t weight;
} weighted_fact;

/* An array that a problem owns. */
#define LIST_OF(type)           \
    struct {                    \
        type *items;            \
        size_t count, capacity; \
    }

typedef LIST_OF(stop) stop_list;

struct gw_problem {
    int32_t rows, cols;
    gw_ends ends;
    gw_cell start, goal; /* without meaning where `ends` frees them */
    uint8_t exits[2];    /* the sides by which a line of track leaves the board at these two */
    gw_apart apart;
    stop_list waypoints, numbers;
    stop_list steps_shown; /* where the steps of a hint's trial are drawn */
    bool monotone, all_cells;
    int64_t min_steps, max_steps;
    int32_t *clues[2];       /* by axis; NULL while the axis has none */
    LIST_OF(symbol) symbols; /* in row order */
    LIST_OF(among) amongs;
    LIST_OF(gw_fact) facts;
    range turns;

    bool has_weights;       /* if only of 0 */
    int64_t *visit_weights; /* by cell in row order, or NULL */
    LIST_OF(weighted_fact) other_weights;
    int64_t step_weight, turn_weight;
    int64_t weight_mass; /* no path's weight is further from 0 */
    range total;

    gw_format format;
    const genre *genre; /* if it stands under a genre line */
    bool has_knight;
    gw_cell knight; /* the last one added, so that a pawn problem is written as it was read */

    unsigned marks_added; /* every bit that any cell has had */
    uint16_t *cell_marks; /* by cell; NULL on a vast board, which uses the hash table */
    mark *table;
    size_t table_size, table_used;
};

bool size_is_supported(int64_t rows, int64_t cols, bool monotone);
/* A sentence on the limit that size_is_supported applies. */
const char *size_limit_text(const job *job, bool monotone);

/* These return NULL on failure. The size must be supported. */
gw_problem *problem_new(job *job, int32_t rows, int32_t cols, bool monotone);
gw_problem *problem_copy(job *job, const gw_problem *problem);

/* Gives a new problem the rules of a genre line. */
void problem_take_genre(gw_problem *problem, const genre *genre);

/* Frees the problem and returns NULL if the job has failed. */
gw_problem *problem_result(const job *job, gw_problem *problem);

/* Too large to hold a value for each cell. Only monotone boards can be. */
static inline bool problem_is_vast(const gw_problem *problem) {
    return !problem->cell_marks;
}

static inline int32_t problem_lines(const gw_problem *problem, int axis) {
    return axis == GW_ROW ? problem->rows : problem->cols;
}

static inline bool is_on_corners(const gw_problem *problem) {
    return problem->genre && problem->genre->about.is_on_corners;
}

static inline bool shades_missed_cells(const gw_problem *problem) {
    return problem->genre && problem->genre->about.shades_missed_cells;
}

/* As its map has them. */
static inline int32_t squares_along(const gw_problem *problem, int axis) {
    return problem_lines(problem, axis) - is_on_corners(problem);
}

static inline bool problem_contains(const gw_problem *problem, gw_cell cell) {
    return cell.row >= 0 && cell.row < problem->rows && cell.col >= 0 && cell.col < problem->cols;
}

static inline int32_t problem_clue(const gw_problem *problem, int axis, int32_t line) {
    return problem->clues[axis] ? problem->clues[axis][line] : GW_NO_CLUE;
}

static inline bool problem_has_clues(const gw_problem *problem) {
    return problem->clues[GW_ROW] || problem->clues[GW_COLUMN];
}

static inline bool problem_has_start(const gw_problem *problem) {
    return !(problem->ends & (GW_FREE_START | GW_LOOP));
}

static inline bool problem_has_goal(const gw_problem *problem) {
    return !(problem->ends & (GW_FREE_GOAL | GW_LOOP));
}

static inline bool is_start(const gw_problem *problem, gw_cell cell) {
    return problem_has_start(problem) && same_cell(cell, problem->start);
}

static inline bool is_goal(const gw_problem *problem, gw_cell cell) {
    return problem_has_goal(problem) && same_cell(cell, problem->goal);
}

static inline bool problem_is_single_cell(const gw_problem *problem) {
    return problem->ends == GW_FIXED_ENDS && same_cell(problem->start, problem->goal);
}

/* The sides by which Tatham's Tracks would have the line leave the board at this cell. */
static inline unsigned track_exits(const gw_problem *problem, gw_cell cell) {
    return (unsigned)is_start(problem, cell) << LEFT | (unsigned)is_goal(problem, cell) << DOWN;
}

/* Why the problem could not have these ends, as a sentence, or NULL. `more_stops` asks for it with
 * a waypoint or number added. */
const char *ends_conflict(const gw_problem *problem, gw_ends ends, bool more_stops);

/* Returns the items, moved if need be, with room for one more. On failure they stay as they are. */
void *make_room(job *job, void *items, size_t count, size_t *capacity, size_t size);

#define LIST_ADD(job, list, item)                                                                \
    ((list)->items =                                                                             \
         make_room(job, (list)->items, (list)->count, &(list)->capacity, sizeof *(list)->items), \
     (list)->count < (list)->capacity ? ((list)->items[(list)->count++] = (item), true) : false)

bool add_stop(job *job, stop_list *list, stop stop);

bool problem_set_clue(job *job, gw_problem *problem, int axis, int32_t line, int32_t cells);

unsigned problem_vast_marks(const gw_problem *problem, gw_cell cell);

/* A cell's mark bits; 0 off the board. */
static inline unsigned problem_marks(const gw_problem *problem, gw_cell cell) {
    if (!problem_contains(problem, cell))
        return 0;
    return problem_is_vast(problem) ? problem_vast_marks(problem, cell)
                                    : problem->cell_marks[cell.row * problem->cols + cell.col];
}

static inline bool problem_has_mark(const gw_problem *problem, mark mark) {
    return problem_marks(problem, mark.cell) & mark.bits;
}

/* The set of directions in which a cell has walls, or links. */
unsigned problem_sides(const gw_problem *problem, gw_step_rule rule, gw_cell cell);

bool problem_add_mark(job *job, gw_problem *problem, mark mark);
bool problem_add_knight(job *job, gw_problem *problem, gw_cell knight);
/* Not for vast boards. */
void problem_remove_mark(gw_problem *problem, mark mark);

/* Visits the marked cells, in row order unless the board is vast. Start with *cursor at 0. */
bool problem_next_mark(const gw_problem *problem, size_t *cursor, mark *found);
/* All marked cells in row order, or NULL. */
mark *problem_sorted_marks(job *job, const gw_problem *problem, size_t *count);
/* The union of all cells' mark bits. */
unsigned problem_mark_kinds(const gw_problem *problem);
int64_t problem_free_cells(const gw_problem *problem);

#endif
