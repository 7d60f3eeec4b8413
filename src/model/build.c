/* The public calls that state a problem, with their checks on arguments. */
#include "model/facts.h"
#include "model/names.h"

static bool require_on_board(job *job, const gw_problem *problem, gw_cell cell) {
    return problem_contains(problem, cell) ||
           job_fail(job, GW_BAD_ARGUMENT, "cell (%d,%d) is off the %dx%d board", cell.row, cell.col,
                    problem->rows, problem->cols);
}

gw_status gw_problem_new(gw_context *context, int32_t rows, int32_t cols, gw_moves moves,
                         gw_problem **problem) {
    job job = job_begin(context);
    bool monotone = moves == GW_MONOTONE;
    *problem = NULL;
    if (!monotone && moves != GW_ORTHOGONAL)
        job_fail(&job, GW_BAD_ARGUMENT, "there is no kind of move %d", (int)moves);
    else if (rows < 1 || cols < 1)
        job_fail(&job, GW_BAD_ARGUMENT, "a board needs at least one row and one column");
    else if (!size_is_supported(rows, cols, monotone))
        job_fail(&job, GW_BAD_ARGUMENT, "%s", size_limit_text(&job, monotone));
    else
        *problem = problem_new(&job, rows, cols, monotone);
    return job_end(&job);
}

gw_status gw_set_ends(gw_context *context, gw_problem *problem, gw_cell start, gw_cell goal) {
    job job = job_begin(context);
    if (require_on_board(&job, problem, start) && require_on_board(&job, problem, goal)) {
        problem->start = start;
        problem->goal = goal;
        problem->ends = GW_FIXED_ENDS;
        problem->exits[0] = problem->exits[1] = 0;
    }
    return job_end(&job);
}

static bool require_fitting_ends(job *job, const gw_problem *problem, gw_ends ends,
                                 bool more_stops) {
    const char *conflict = ends_conflict(problem, ends, more_stops);
    return !conflict || job_fail(job, GW_BAD_ARGUMENT, "%s", tr(job, conflict));
}

gw_status gw_set_end_rule(gw_context *context, gw_problem *problem, gw_ends ends) {
    job job = job_begin(context);
    if ((unsigned)ends > GW_LOOP)
        job_fail(&job, GW_BAD_ARGUMENT, "there is no rule on ends %d", (int)ends);
    else if (require_fitting_ends(&job, problem, ends, false))
        problem->ends = ends;
    return job_end(&job);
}

gw_status gw_set_apart(gw_context *context, gw_problem *problem, gw_apart apart) {
    job job = job_begin(context);
    if ((unsigned)apart > GW_APART_CORNERS)
        job_fail(&job, GW_BAD_ARGUMENT, "there is no way of keeping apart %d", (int)apart);
    else
        problem->apart = apart;
    return job_end(&job);
}

gw_status gw_add_waypoint(gw_context *context, gw_problem *problem, gw_cell cell) {
    job job = job_begin(context);
    if (require_on_board(&job, problem, cell) &&
        require_fitting_ends(&job, problem, problem->ends, true))
        add_stop(&job, &problem->waypoints, (stop){cell, (int32_t)problem->waypoints.count + 1});
    return job_end(&job);
}

gw_status gw_add_number(gw_context *context, gw_problem *problem, gw_cell cell, int32_t number) {
    job job = job_begin(context);
    if (number < 1)
        job_fail(&job, GW_BAD_ARGUMENT, "a path's cells are numbered from 1");
    else if (require_on_board(&job, problem, cell) &&
             require_fitting_ends(&job, problem, problem->ends, true))
        add_stop(&job, &problem->numbers, (stop){cell, number});
    return job_end(&job);
}

gw_status gw_set_steps(gw_context *context, gw_problem *problem, int64_t least, int64_t most) {
    job job = job_begin(context);
    bool all_cells = least == GW_ALL_CELLS && most == GW_ALL_CELLS;
    if (!all_cells && (least < 0 || most < least)) {
        job_fail(&job, GW_BAD_ARGUMENT, "a range of steps must start at 0 or more and not fall");
    } else {
        problem->all_cells = all_cells;
        problem->min_steps = all_cells ? 0 : least;
        problem->max_steps = all_cells ? ANY_STEPS : most;
    }
    return job_end(&job);
}

gw_status gw_set_clue(gw_context *context, gw_problem *problem, gw_axis axis, int32_t line,
                      int32_t cells) {
    job job = job_begin(context);
    if (axis != GW_ROW && axis != GW_COLUMN)
        job_fail(&job, GW_BAD_ARGUMENT, "there is no axis %d", (int)axis);
    else if (line < 0 || line >= problem_lines(problem, (int)axis))
        job_fail(&job, GW_BAD_ARGUMENT, "%s is off the board",
                 line_name(&job, (int)axis, line).text);
    else if (cells < GW_NO_CLUE)
        job_fail(&job, GW_BAD_ARGUMENT, "a count cannot be negative");
    else
        problem_set_clue(&job, problem, (int)axis, line, cells);
    return job_end(&job);
}

gw_status gw_add_cell_rule(gw_context *context, gw_problem *problem, gw_cell_rule rule,
                           gw_cell cell) {
    job job = job_begin(context);
    if (rule == GW_KNIGHT)
        problem_add_knight(&job, problem, cell);
    else if (rule != GW_BLOCK && rule != GW_VISIT)
        job_fail(&job, GW_BAD_ARGUMENT, "there is no cell rule %d", (int)rule);
    else if (require_on_board(&job, problem, cell))
        problem_add_mark(&job, problem, (mark){cell, rule == GW_BLOCK ? MARK_BLOCK : MARK_VISIT});
    return job_end(&job);
}

gw_status gw_add_step_rule(gw_context *context, gw_problem *problem, gw_step_rule rule,
                           gw_cell from, gw_cell to) {
    job job = job_begin(context);
    int direction = direction_between(from, to);
    if (rule != GW_WALL && rule != GW_LINK)
        job_fail(&job, GW_BAD_ARGUMENT, "there is no step rule %d", (int)rule);
    else if (direction < 0)
        job_fail(&job, GW_BAD_ARGUMENT, "cells (%d,%d) and (%d,%d) are not side by side", from.row,
                 from.col, to.row, to.col);
    else if (require_on_board(&job, problem, from) && require_on_board(&job, problem, to))
        problem_add_mark(&job, problem, step_mark(rule, from, direction));
    return job_end(&job);
}

static bool require_small_board(job *job, const gw_problem *problem) {
    return !problem_is_vast(problem) || job_fail(job, GW_BAD_ARGUMENT, VAST_BOARD_TEXT);
}

static bool require_range(job *job, int64_t least, int64_t most, int64_t floor) {
    return (least >= floor && most >= least) ||
           job_fail(job, GW_BAD_ARGUMENT,
                    "a range may not fall, and a number of things may not be negative");
}

/* Puts it in its one spelling. */
static bool require_fact(job *job, const gw_problem *problem, gw_fact *fact) {
    gw_cell from = fact->from, to = is_about_step(fact->kind) ? fact->to : from;
    if ((unsigned)fact->kind >= FACT_KINDS)
        return job_fail(job, GW_BAD_ARGUMENT, "there is no kind of fact %d", (int)fact->kind);
    if (is_about_step(fact->kind) && direction_between(from, to) < 0)
        return job_fail(job, GW_BAD_ARGUMENT, "cells (%d,%d) and (%d,%d) are not side by side",
                        from.row, from.col, to.row, to.col);
    *fact = fact_between(fact->kind, from, to);
    return require_on_board(job, problem, from) && require_on_board(job, problem, to);
}

gw_status gw_add_among(gw_context *context, gw_problem *problem, int64_t least, int64_t most,
                       const gw_fact *facts, size_t count) {
    job job = job_begin(context);
    if (count == 0)
        job_fail(&job, GW_BAD_ARGUMENT, "the rule needs at least one fact");
    bool is_good = require_small_board(&job, problem) && require_range(&job, least, most, 0);
    for (size_t i = 0; i < count && is_good; i++) {
        gw_fact fact = facts[i];
        is_good = require_fact(&job, problem, &fact) && problem_add_fact(&job, problem, fact);
    }
    if (is_good && find_repeated_fact(&job, problem) >= 0)
        job_fail(&job, GW_BAD_ARGUMENT, "the same fact is there twice");
    if (job_failed(&job) || !problem_end_among(&job, problem, (range){least, most}))
        problem->facts.count = first_loose_fact(problem);
    return job_end(&job);
}

gw_status gw_set_turns(gw_context *context, gw_problem *problem, int64_t least, int64_t most) {
    job job = job_begin(context);
    if (require_small_board(&job, problem) && require_range(&job, least, most, 0))
        problem->turns = (range){least, most};
    return job_end(&job);
}

static bool require_weight(job *job, int64_t weight) {
    return (weight >= -GW_MAX_WEIGHT && weight <= GW_MAX_WEIGHT) ||
           job_fail(job, GW_BAD_ARGUMENT, "a weight lies between -1000000000 and 1000000000");
}

static bool admit(job *job, gw_problem *problem, int64_t weight, int64_t times) {
    return problem_admit_weight(problem, weight, times) ||
           job_fail(job, GW_BAD_ARGUMENT, HEAVY_WEIGHTS_TEXT);
}

gw_status gw_add_weight(gw_context *context, gw_problem *problem, gw_fact fact, int64_t weight) {
    job job = job_begin(context);
    bool had_weights = problem->has_weights;
    if (require_small_board(&job, problem) && require_fact(&job, problem, &fact) &&
        require_weight(&job, weight) && admit(&job, problem, weight, 1) &&
        !problem_add_weight(&job, problem, fact, weight))
        problem->has_weights = had_weights;
    return job_end(&job);
}

gw_status gw_add_move_weights(gw_context *context, gw_problem *problem, int64_t step,
                              int64_t turn) {
    job job = job_begin(context);
    if (require_small_board(&job, problem) && require_weight(&job, step) &&
        require_weight(&job, turn) &&
        admit(&job, problem, llabs(step) + llabs(turn), (int64_t)problem->rows * problem->cols)) {
        problem->step_weight += step;
        problem->turn_weight += turn;
    }
    return job_end(&job);
}

gw_status gw_set_total(gw_context *context, gw_problem *problem, int64_t least, int64_t most) {
    job job = job_begin(context);
    if (require_small_board(&job, problem) && require_range(&job, least, most, INT64_MIN))
        problem->total = (range){least, most};
    return job_end(&job);
}
