/* The public calls that read a problem back. */
#include "model/problem.h"

int32_t gw_problem_size(const gw_problem *problem, gw_axis axis) {
    return problem_lines(problem, (int)axis);
}

gw_format gw_problem_format(const gw_problem *problem) {
    return problem->format;
}

gw_moves gw_problem_moves(const gw_problem *problem) {
    return problem->monotone ? GW_MONOTONE : GW_ORTHOGONAL;
}

void gw_get_ends(const gw_problem *problem, gw_cell *start, gw_cell *goal) {
    *start = problem->start;
    *goal = problem->goal;
}

gw_ends gw_get_end_rule(const gw_problem *problem) {
    return problem->ends;
}

gw_apart gw_get_apart(const gw_problem *problem) {
    return problem->apart;
}

bool gw_get_waypoint(const gw_problem *problem, size_t index, gw_cell *cell) {
    if (index >= problem->waypoints.count)
        return false;
    *cell = problem->waypoints.items[index].cell;
    return true;
}

bool gw_get_number(const gw_problem *problem, size_t index, gw_cell *cell, int32_t *number) {
    if (index >= problem->numbers.count)
        return false;
    *cell = problem->numbers.items[index].cell;
    *number = problem->numbers.items[index].number;
    return true;
}

void gw_get_steps(const gw_problem *problem, int64_t *least, int64_t *most) {
    *least = problem->all_cells ? GW_ALL_CELLS : problem->min_steps;
    *most = problem->all_cells ? GW_ALL_CELLS : problem->max_steps;
}

int32_t gw_get_clue(const gw_problem *problem, gw_axis axis, int32_t line) {
    bool exists = (axis == GW_ROW || axis == GW_COLUMN) && line >= 0 &&
                  line < problem_lines(problem, (int)axis);
    return exists ? problem_clue(problem, (int)axis, line) : GW_NO_CLUE;
}

bool gw_has_cell_rule(const gw_problem *problem, gw_cell_rule rule, gw_cell cell) {
    if (rule == GW_KNIGHT)
        return problem->has_knight && same_cell(problem->knight, cell);
    return (rule == GW_BLOCK || rule == GW_VISIT) &&
           problem_has_mark(problem, (mark){cell, rule == GW_BLOCK ? MARK_BLOCK : MARK_VISIT});
}

bool gw_has_step_rule(const gw_problem *problem, gw_step_rule rule, gw_cell from, gw_cell to) {
    int direction = direction_between(from, to);
    return direction >= 0 && (rule == GW_WALL || rule == GW_LINK) &&
           problem_has_mark(problem, step_mark(rule, from, direction));
}

bool gw_get_knight(const gw_problem *problem, gw_cell *cell) {
    *cell = problem->knight;
    return problem->has_knight;
}

bool gw_next_ruled_cell(const gw_problem *problem, size_t *cursor, gw_cell *cell) {
    for (mark found; problem_next_mark(problem, cursor, &found);) {
        *cell = found.cell;
        if (found.bits & MARK_RULES)
            return true;
    }
    return false;
}
