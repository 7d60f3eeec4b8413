/* The rules, stated plainly. This file shares no logic with the analysis or the engines. */
#include <inttypes.h>
#include <stdio.h>

#include "base/buffer.h"
#include "model/path.h"

typedef struct verifier {
    job *job;
    const gw_problem *problem;
    const gw_cell *cells;
    size_t count;
    uint32_t *position; /* 1 + a cell's index in the path; NULL for monotone moves */
} verifier;

typedef struct cell_name {
    char text[32];
} cell_name;

/* A castle's cells go by the numbers that its contest uses. */
static cell_name name_of(const verifier *v, gw_cell cell) {
    cell_name name;
    if (v->problem->format == GW_FORMAT_CASTLE && problem_contains(v->problem, cell))
        snprintf(name.text, sizeof name.text, "%d", cell.row * v->problem->cols + cell.col);
    else
        snprintf(name.text, sizeof name.text, "(%d,%d)", cell.row, cell.col);
    return name;
}

/* 1 + the cell's index in the path, or 0. A monotone path has one place for each diagonal. */
static size_t position_of(const verifier *v, gw_cell cell) {
    if (v->position)
        return v->position[cell.row * v->problem->cols + cell.col];
    int64_t index = cell.row - v->cells[0].row + cell.col - v->cells[0].col;
    bool on_path = index >= 0 && (size_t)index < v->count && same_cell(v->cells[index], cell);
    return on_path ? (size_t)index + 1 : 0;
}

/* What is wrong with arriving at a cell, or NULL. */
static const char *arrival_fault(const verifier *v, gw_cell from, gw_cell to) {
    int direction = direction_between(from, to);
    if (same_cell(from, v->problem->goal))
        return "goes on from the goal to cell";
    if (!problem_contains(v->problem, to))
        return "leaves the board at";
    if (direction < 0)
        return "jumps to cell";
    if (v->problem->monotone && (direction == UP || direction == LEFT))
        return "goes up or left to cell";
    if (problem_has_mark(v->problem, step_mark(GW_WALL, from, direction)))
        return "crosses a wall into cell";
    if (problem_marks(v->problem, to) & MARK_BLOCK)
        return "enters blocked cell";
    return NULL;
}

static bool check_walk(verifier *v) {
    const gw_problem *problem = v->problem;
    if (!same_cell(v->cells[0], problem->start))
        return job_fail(v->job, GW_WRONG, "the path starts at cell %s and must start at cell %s",
                        name_of(v, v->cells[0]).text, name_of(v, problem->start).text);
    if (problem_marks(problem, problem->start) & MARK_BLOCK)
        return job_fail(v->job, GW_WRONG, "the start is blocked");
    for (size_t step = 0; step < v->count; step++) {
        gw_cell cell = v->cells[step];
        const char *fault = step ? arrival_fault(v, v->cells[step - 1], cell) : NULL;
        if (fault)
            return job_fail(v->job, GW_WRONG, "step %zu %s %s", step, fault, name_of(v, cell).text);
        if (!v->position)
            continue;
        if (position_of(v, cell))
            return job_fail(v->job, GW_WRONG, "step %zu enters cell %s again", step,
                            name_of(v, cell).text);
        v->position[cell.row * problem->cols + cell.col] = (uint32_t)step + 1;
    }
    gw_cell last = v->cells[v->count - 1];
    return same_cell(last, problem->goal) ||
           job_fail(v->job, GW_WRONG, "the path ends at cell %s and must end at cell %s",
                    name_of(v, last).text, name_of(v, problem->goal).text);
}

static bool check_length(const verifier *v) {
    int64_t steps = (int64_t)v->count - 1;
    int64_t least = v->problem->min_steps, most = v->problem->max_steps;
    if (v->problem->all_cells)
        least = most = problem_free_cells(v->problem) - 1;
    if (steps >= least && steps <= most)
        return true;
    const char *bound = steps < least ? "at least " : "at most ";
    return job_fail(v->job, GW_WRONG, "the path has %" PRId64 " step%s and needs %s%" PRId64, steps,
                    plural(steps), least == most ? "" : bound, steps < least ? least : most);
}

static bool check_clues(const verifier *v, int axis) {
    if (!v->problem->clues[axis])
        return true;
    int32_t lines = problem_lines(v->problem, axis);
    int32_t *seen = NEW_ARRAY(v->job, int32_t, lines);
    if (!seen)
        return false;
    for (size_t i = 0; i < v->count; i++)
        seen[line_of(v->cells[i], axis)]++;
    for (int32_t line = 0; line < lines; line++) {
        int32_t clue = v->problem->clues[axis][line];
        if (clue != GW_NO_CLUE && clue != seen[line])
            return job_fail(v->job, GW_WRONG, "%s %d has %d cell%s and needs %d", axis_name(axis),
                            line, seen[line], plural(seen[line]), clue);
    }
    return true;
}

static bool check_link(const verifier *v, gw_cell from, int direction) {
    gw_cell to = cell_towards(from, direction);
    size_t a = position_of(v, from), b = position_of(v, to);
    return (a && b && (a == b + 1 || b == a + 1)) ||
           job_fail(v->job, GW_WRONG, "the path misses the link between cells %s and %s",
                    name_of(v, from).text, name_of(v, to).text);
}

static bool check_required(const verifier *v) {
    mark mark;
    for (size_t cursor = 0; problem_next_mark(v->problem, &cursor, &mark);) {
        if ((mark.bits & MARK_VISIT) && !position_of(v, mark.cell))
            return job_fail(v->job, GW_WRONG, "the path misses required cell %s",
                            name_of(v, mark.cell).text);
        if ((mark.bits & MARK_LINK_RIGHT) && !check_link(v, mark.cell, RIGHT))
            return false;
        if ((mark.bits & MARK_LINK_DOWN) && !check_link(v, mark.cell, DOWN))
            return false;
    }
    return true;
}

bool verify_cells(job *job, const gw_problem *problem, const gw_cell *cells, size_t count) {
    if (count == 0 || problem->rows == 0)
        return job_fail(job, GW_WRONG, "the %s has no cells", count ? "board" : "path");
    struct job scope = job_nested(job);
    verifier v = {&scope, problem, cells, count, NULL};
    if (!problem->monotone)
        v.position = NEW_ARRAY(&scope, uint32_t, problem->rows * problem->cols);
    bool valid = !job_failed(&scope) && check_walk(&v) && check_length(&v) &&
                 check_clues(&v, GW_COLUMN) && check_clues(&v, GW_ROW) && check_required(&v);
    job_end(&scope);
    return valid;
}

gw_status gw_verify(gw_context *context, const gw_problem *problem, const gw_path *path) {
    job job = job_begin(context);
    verify_path(&job, problem, path);
    return job_end(&job);
}
