/* Where a problem keeps what is said about its cells: an array, or a hash table if it is vast. */
#include <stdlib.h>

#include "model/problem.h"

enum { KNIGHT_CELLS = 9 };

static size_t cell_index(const gw_problem *problem, gw_cell cell) {
    return (size_t)cell.row * (size_t)problem->cols + (size_t)cell.col;
}

/* The slot that holds the cell, or the empty one where it belongs. */
static mark *find_slot(mark *table, size_t size, gw_cell cell) {
    size_t slot = mix_bits((uint64_t)cell.row << 32 | (uint64_t)cell.col) & (size - 1);
    while (table[slot].bits && !same_cell(table[slot].cell, cell))
        slot = (slot + 1) & (size - 1);
    return &table[slot];
}

static bool reserve_slots(job *job, gw_problem *problem, size_t extra) {
    if (!problem_is_vast(problem) || (problem->table_used + extra) * 4 <= problem->table_size * 3)
        return true;
    size_t size = MAX(problem->table_size * 2, 32);
    mark *table = job_alloc_result(job, size, sizeof *table);
    if (!table)
        return false;
    for (size_t slot = 0; slot < problem->table_size; slot++)
        if (problem->table[slot].bits)
            *find_slot(table, size, problem->table[slot].cell) = problem->table[slot];
    free(problem->table);
    problem->table = table;
    problem->table_size = size;
    return true;
}

unsigned problem_vast_marks(const gw_problem *problem, gw_cell cell) {
    return problem->table ? find_slot(problem->table, problem->table_size, cell)->bits : 0;
}

unsigned problem_sides(const gw_problem *problem, gw_step_rule rule, gw_cell cell) {
    unsigned sides = 0;
    for (int direction = 0; direction < DIRECTIONS; direction++)
        if (problem_has_mark(problem, step_mark(rule, cell, direction)))
            sides |= 1U << direction;
    return sides;
}

bool problem_add_mark(job *job, gw_problem *problem, mark mark) {
    problem->marks_added |= mark.bits;
    if (!problem_is_vast(problem)) {
        problem->cell_marks[cell_index(problem, mark.cell)] |= (uint16_t)mark.bits;
        return true;
    }
    if (!reserve_slots(job, problem, 1))
        return false;
    struct mark *slot = find_slot(problem->table, problem->table_size, mark.cell);
    problem->table_used += !slot->bits;
    *slot = (struct mark){mark.cell, slot->bits | mark.bits};
    return true;
}

void problem_remove_mark(gw_problem *problem, mark mark) {
    problem->cell_marks[cell_index(problem, mark.cell)] &= (uint16_t)~mark.bits;
}

bool problem_add_knight(job *job, gw_problem *problem, gw_cell knight) {
    static const int REACH[KNIGHT_CELLS][2] = {{0, 0},  {-2, -1}, {-2, 1}, {-1, -2}, {-1, 2},
                                               {1, -2}, {1, 2},   {2, -1}, {2, 1}};
    if (!reserve_slots(job, problem, KNIGHT_CELLS))
        return false;
    problem->has_knight = true;
    problem->knight = knight;
    for (int i = 0; i < KNIGHT_CELLS; i++) {
        int64_t row = (int64_t)knight.row + REACH[i][0], col = (int64_t)knight.col + REACH[i][1];
        if (row >= 0 && row < problem->rows && col >= 0 && col < problem->cols)
            problem_add_mark(job, problem, (mark){{(int32_t)row, (int32_t)col}, MARK_BLOCK});
    }
    return true;
}

bool problem_next_mark(const gw_problem *problem, size_t *cursor, mark *found) {
    size_t at = *cursor, cols = (size_t)problem->cols;
    if (problem_is_vast(problem)) {
        while (at < problem->table_size && !problem->table[at].bits)
            at++;
        if (at >= problem->table_size)
            return false;
        *found = problem->table[at];
    } else {
        size_t cells = (size_t)problem->rows * cols;
        while (at < cells && !problem->cell_marks[at])
            at++;
        if (at >= cells)
            return false;
        *found = (mark){{(int32_t)(at / cols), (int32_t)(at % cols)}, problem->cell_marks[at]};
    }
    *cursor = at + 1;
    return true;
}

static int compare_row_order(const void *left, const void *right) {
    gw_cell a = ((const mark *)left)->cell, b = ((const mark *)right)->cell;
    return a.row != b.row ? a.row - b.row : a.col - b.col;
}

mark *problem_sorted_marks(job *job, const gw_problem *problem, size_t *count) {
    mark found;
    *count = 0;
    for (size_t cursor = 0; problem_next_mark(problem, &cursor, &found);)
        ++*count;
    mark *marks = NEW_ARRAY(job, mark, *count);
    if (!marks)
        return NULL;
    for (size_t i = 0, cursor = 0; i < *count; i++)
        problem_next_mark(problem, &cursor, &marks[i]);
    if (problem_is_vast(problem))
        qsort(marks, *count, sizeof *marks, compare_row_order);
    return marks;
}

unsigned problem_mark_kinds(const gw_problem *problem) {
    unsigned kinds = 0;
    mark found;
    for (size_t cursor = 0; problem_next_mark(problem, &cursor, &found);)
        kinds |= found.bits;
    return kinds;
}

int64_t problem_free_cells(const gw_problem *problem) {
    int64_t cells = (int64_t)problem->rows * problem->cols;
    mark found;
    for (size_t cursor = 0; problem_next_mark(problem, &cursor, &found);)
        cells -= found.bits & MARK_BLOCK;
    return cells;
}
