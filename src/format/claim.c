#include "format/claim.h"

size_t most_answer_cells(const gw_problem *problem) {
    size_t rows = (size_t)problem->rows, cols = (size_t)problem->cols;
    return problem->monotone ? rows + cols : rows * cols + 1 + (problem->ends == GW_LOOP);
}

bool add_answer_cell(job *job, const gw_problem *problem, answer *answer, gw_cell cell) {
    if (answer->cell_count == most_answer_cells(problem))
        return true;
    if (answer->cell_count == answer->cell_capacity) {
        size_t capacity = answer->cell_capacity * 2 + 64;
        gw_cell *cells = job_resize(job, answer->cells, capacity, sizeof *cells);
        if (!cells)
            return false;
        answer->cells = cells;
        answer->cell_capacity = capacity;
    }
    answer->cells[answer->cell_count++] = cell;
    return true;
}
