#include "model/problem.h"

#include <stdlib.h>
#include <string.h>

bool size_is_supported(int64_t rows, int64_t cols, bool monotone) {
    if (rows > GW_MAX_MONOTONE_SIDE || cols > GW_MAX_MONOTONE_SIDE)
        return false;
    return monotone || rows * cols <= GW_MAX_CELLS;
}

const char *size_limit_text(const job *job, bool monotone) {
    return tr(job, monotone ? N_("a side of a monotone board may be at most 10000000 steps long")
                            : N_("a board may have at most 4000000 cells"));
}

gw_problem *problem_new(job *job, int32_t rows, int32_t cols, bool monotone) {
    gw_problem *problem = job_alloc_result(job, 1, sizeof *problem);
    if (!problem)
        return NULL;
    *problem = (gw_problem){.rows = rows,
                            .cols = cols,
                            .goal = {rows - 1, cols - 1},
                            .monotone = monotone,
                            .max_steps = ANY_STEPS,
                            .turns = {0, INT64_MAX},
                            .total = {INT64_MIN, INT64_MAX},
                            .format = GW_FORMAT_GRID};
    if ((int64_t)rows * cols <= GW_MAX_CELLS)
        problem->cell_marks = job_alloc_result(job, (size_t)rows * (size_t)cols, sizeof(uint16_t));
    return problem_result(job, problem);
}

static void *duplicate(job *job, const void *items, size_t count, size_t size) {
    void *copy = items ? job_alloc_result(job, count, size) : NULL;
    return copy ? memcpy(copy, items, count * size) : NULL;
}

static void *own_copy(job *job, const void *items, size_t count, size_t *capacity, size_t size) {
    *capacity = count;
    return count ? duplicate(job, items, count, size) : NULL;
}

#define OWN_A_COPY(job, list) \
    ((list).items =           \
         own_copy(job, (list).items, (list).count, &(list).capacity, sizeof *(list).items))

gw_problem *problem_copy(job *job, const gw_problem *problem) {
    gw_problem *copy = duplicate(job, problem, 1, sizeof *problem);
    if (!copy)
        return NULL;
    size_t rows = (size_t)problem->rows, cols = (size_t)problem->cols;
    copy->clues[GW_ROW] = duplicate(job, problem->clues[GW_ROW], rows, sizeof(int32_t));
    copy->clues[GW_COLUMN] = duplicate(job, problem->clues[GW_COLUMN], cols, sizeof(int32_t));
    copy->cell_marks = duplicate(job, problem->cell_marks, rows * cols, sizeof(uint16_t));
    copy->table = duplicate(job, problem->table, problem->table_size, sizeof(mark));
    copy->visit_weights = duplicate(job, problem->visit_weights, rows * cols, sizeof(int64_t));
    OWN_A_COPY(job, copy->waypoints);
    OWN_A_COPY(job, copy->steps_shown);
    OWN_A_COPY(job, copy->numbers);
    OWN_A_COPY(job, copy->symbols);
    OWN_A_COPY(job, copy->amongs);
    OWN_A_COPY(job, copy->facts);
    OWN_A_COPY(job, copy->other_weights);
    return problem_result(job, copy);
}

void problem_take_genre(gw_problem *problem, const genre *genre) {
    problem->genre = genre;
    problem->ends = genre->ends;
    problem->apart = genre->apart;
    problem->all_cells = genre->all_cells;
}

gw_problem *problem_result(const job *job, gw_problem *problem) {
    if (!job_failed(job))
        return problem;
    gw_problem_free(problem);
    return NULL;
}

void gw_problem_free(gw_problem *problem) {
    if (!problem)
        return;
    free(problem->clues[GW_ROW]);
    free(problem->clues[GW_COLUMN]);
    free(problem->cell_marks);
    free(problem->table);
    free(problem->waypoints.items);
    free(problem->numbers.items);
    free(problem->steps_shown.items);
    free(problem->symbols.items);
    free(problem->amongs.items);
    free(problem->facts.items);
    free(problem->visit_weights);
    free(problem->other_weights.items);
    free(problem);
}

bool problem_set_clue(job *job, gw_problem *problem, int axis, int32_t line, int32_t cells) {
    if (!problem->clues[axis]) {
        if (cells == GW_NO_CLUE)
            return true;
        if (problem_is_vast(problem))
            return job_fail(job, GW_BAD_ARGUMENT, "with row or column counts, %s",
                            size_limit_text(job, false));
        int32_t lines = problem_lines(problem, axis);
        int32_t *clues = job_alloc_result(job, (size_t)lines, sizeof *clues);
        if (!clues)
            return false;
        for (int32_t i = 0; i < lines; i++)
            clues[i] = GW_NO_CLUE;
        problem->clues[axis] = clues;
    }
    problem->clues[axis][line] = cells;
    return true;
}

const char *ends_conflict(const gw_problem *problem, gw_ends ends, bool more_stops) {
    bool has_stops = more_stops || problem->waypoints.count || problem->numbers.count;
    if (ends == GW_LOOP && problem->monotone)
        return N_("a loop cannot go only right and down");
    if (ends == GW_LOOP && has_stops)
        return N_("a loop has no first cell, so it takes no order and no numbers");
    if (problem_is_vast(problem) && (ends != GW_FIXED_ENDS || has_stops))
        return N_("with a free end, an order or numbers, a board may have at most 4000000 cells");
    return NULL;
}

void *make_room(job *job, void *items, size_t count, size_t *capacity, size_t size) {
    void *larger = count < *capacity ? NULL : job_alloc_result(job, 2 * count + 16, size);
    if (!larger)
        return items;
    if (count)
        memcpy(larger, items, count * size);
    free(items);
    *capacity = 2 * count + 16;
    return larger;
}

bool add_stop(job *job, stop_list *list, stop stop) {
    return LIST_ADD(job, list, stop);
}
