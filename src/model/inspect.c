/* The public calls that read a problem back. */
#include "model/facts.h"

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

const gw_fact *gw_get_among(const gw_problem *problem, size_t index, int64_t *least, int64_t *most,
                            size_t *count) {
    if (index >= problem->amongs.count)
        return NULL;
    const among *rule = &problem->amongs.items[index];
    *least = rule->wanted.least;
    *most = rule->wanted.most;
    *count = rule->count;
    return problem->facts.items + rule->first;
}

void gw_get_turns(const gw_problem *problem, int64_t *least, int64_t *most) {
    *least = problem->turns.least;
    *most = problem->turns.most;
}

bool gw_next_weight(const gw_problem *problem, size_t *cursor, gw_fact *fact, int64_t *weight) {
    size_t cols = (size_t)problem->cols,
           cells = problem->visit_weights ? (size_t)problem->rows * cols : 0;
    while (*cursor < cells && !problem->visit_weights[*cursor])
        ++*cursor;
    size_t at = (*cursor)++;
    if (at >= cells + problem->other_weights.count)
        return false;
    *fact = at < cells
                ? fact_at(GW_FACT_VISIT, (gw_cell){(int32_t)(at / cols), (int32_t)(at % cols)})
                : problem->other_weights.items[at - cells].fact;
    *weight =
        at < cells ? problem->visit_weights[at] : problem->other_weights.items[at - cells].weight;
    return true;
}

void gw_get_move_weights(const gw_problem *problem, int64_t *step, int64_t *turn) {
    *step = problem->step_weight;
    *turn = problem->turn_weight;
}

void gw_get_total(const gw_problem *problem, int64_t *least, int64_t *most) {
    *least = problem->total.least;
    *most = problem->total.most;
}
