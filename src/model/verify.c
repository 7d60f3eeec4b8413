/* The rules, stated plainly. This file shares no logic with the analysis or the engines. */
#include <inttypes.h>
#include <stdio.h>

#include "base/buffer.h"
#include "model/facts.h"
#include "model/names.h"
#include "model/path.h"

typedef struct verifier {
    job *job;
    const gw_problem *problem;
    const gw_cell *cells;
    size_t count; /* without the cell that a loop repeats */
    size_t steps;
    uint32_t *position;  /* 1 + a cell's index in the path; NULL for monotone moves */
    int32_t *in_line[2]; /* by axis: the cells so far in each line, if the axis has counts */
    findings *findings;
} verifier;

/* Notes a culprit, and names it. A castle's cells go by the numbers that its contest uses. */
static name accuse(const verifier *v, gw_cell cell) {
    v->findings->cells[v->findings->count++] = cell;
    name name = cell_name(cell);
    if (v->problem->format == GW_FORMAT_CASTLE && problem_contains(v->problem, cell))
        snprintf(name.text, sizeof name.text, "%d", cell.row * v->problem->cols + cell.col);
    return name;
}

static name accuse_line(const verifier *v, int axis, int32_t line) {
    gw_cell first = {0, 0}, last = {v->problem->rows - 1, v->problem->cols - 1};
    if (axis == GW_ROW)
        first.row = last.row = line;
    else
        first.col = last.col = line;
    *v->findings = (findings){{first, last}, 2, .is_line = true};
    return line_name(v->job, axis, line);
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
    if (is_goal(v->problem, from))
        return N_("goes on from the goal to cell");
    if (!problem_contains(v->problem, to))
        return N_("leaves the board at");
    if (direction < 0)
        return N_("jumps to cell");
    if (v->problem->monotone && (direction == UP || direction == LEFT))
        return N_("goes up or left to cell");
    if (problem_has_mark(v->problem, step_mark(GW_WALL, from, direction)))
        return N_("crosses a wall into cell");
    if (problem_marks(v->problem, to) & MARK_BLOCK)
        return N_("enters blocked cell");
    return NULL;
}

static bool check_first_cell(const verifier *v) {
    const gw_problem *problem = v->problem;
    gw_cell first = v->cells[0];
    if (problem_has_start(problem) && !same_cell(first, problem->start))
        return job_fail(v->job, GW_WRONG, "the path starts at cell %s and must start at cell %s",
                        accuse(v, first).text, accuse(v, problem->start).text);
    if (!problem_contains(problem, first))
        return job_fail(v->job, GW_WRONG, "the path starts off the board");
    if (!(problem_marks(problem, first) & MARK_BLOCK))
        return true;
    accuse(v, first);
    return job_fail(v->job, GW_WRONG, "the start is blocked");
}

/* Between two positions; round a loop, the shorter way. */
static size_t steps_between(const verifier *v, size_t a, size_t b) {
    size_t gap = MAX(a, b) - MIN(a, b);
    return v->problem->ends == GW_LOOP ? MIN(gap, v->count - gap) : gap;
}

static bool check_room_in_lines(const verifier *v, size_t step) {
    gw_cell cell = v->cells[step];
    for (int axis = GW_COLUMN; axis >= GW_ROW; axis--) {
        int32_t line = line_of(cell, axis), clue = problem_clue(v->problem, axis, line);
        if (clue != GW_NO_CLUE && ++v->in_line[axis][line] > clue)
            return job_fail(v->job, GW_WRONG,
                            "step %zu enters cell %s, one more than the %d that %s may have", step,
                            accuse(v, cell).text, clue, line_name(v->job, axis, line).text);
    }
    return true;
}

/* Against the cells before it. A monotone path never comes back to itself. */
static bool check_apart(const verifier *v, size_t step) {
    gw_cell cell = v->cells[step];
    for (int k = 0; v->position && v->problem->apart && k < 9; k++) {
        gw_cell near = {cell.row + k / 3 - 1, cell.col + k % 3 - 1};
        size_t distance = (size_t)cell_distance(cell, near);
        size_t position = problem_contains(v->problem, near) ? position_of(v, near) : 0;
        if (position && distance <= (size_t)v->problem->apart &&
            steps_between(v, step + 1, position) > distance)
            return job_fail(v->job, GW_WRONG, "the path touches itself at cells %s and %s",
                            accuse(v, near).text, accuse(v, cell).text);
    }
    return true;
}

/* The rules that a single step can break, so that the first such step is the one named. */
static bool check_walk(verifier *v) {
    for (size_t step = 0; step <= v->steps; step++) {
        gw_cell cell = v->cells[step];
        const char *fault = step ? arrival_fault(v, v->cells[step - 1], cell) : NULL;
        if (fault && !problem_contains(v->problem, cell))
            accuse(v, v->cells[step - 1]);
        if (fault)
            return job_fail(v->job, GW_WRONG, "step %zu %s %s", step, tr(v->job, fault),
                            accuse(v, cell).text);
        if (step == v->count)
            break;
        if (v->position && position_of(v, cell))
            return job_fail(v->job, GW_WRONG, "step %zu enters cell %s again", step,
                            accuse(v, cell).text);
        if (v->position)
            v->position[cell.row * v->problem->cols + cell.col] = (uint32_t)step + 1;
        if (!check_room_in_lines(v, step) || !check_apart(v, step))
            return false;
    }
    return true;
}

static bool check_last_cell(const verifier *v) {
    const gw_problem *problem = v->problem;
    bool loop = problem->ends == GW_LOOP;
    gw_cell last = v->cells[v->steps], due = loop ? v->cells[0] : problem->goal;
    if ((loop || problem_has_goal(problem)) && !same_cell(last, due))
        return job_fail(v->job, GW_WRONG, "the path ends at cell %s and must end at cell %s",
                        accuse(v, last).text, accuse(v, due).text);
    if (loop && v->steps < 4)
        return job_fail(v->job, GW_WRONG, "a loop has at least four steps");
    return v->steps > 0 || problem->ends == GW_FIXED_ENDS ||
           job_fail(v->job, GW_WRONG, "a path with a free end has at least one step");
}

/* The end of a range that a value lies beyond, in words. */
static name missed_limit(const job *job, int64_t value, range range) {
    name name;
    const char *bound = tr(job, value < range.least ? N_("at least ") : N_("at most "));
    snprintf(name.text, sizeof name.text, "%s%" PRId64, range.least == range.most ? "" : bound,
             value < range.least ? range.least : range.most);
    return name;
}

static bool check_length(const verifier *v) {
    int64_t steps = (int64_t)v->steps;
    int64_t least = v->problem->min_steps, most = v->problem->max_steps;
    if (v->problem->all_cells)
        least = most = problem_free_cells(v->problem) - (v->problem->ends != GW_LOOP);
    if (steps >= least && steps <= most)
        return true;
    if (steps > most)
        accuse(v, v->cells[most + 1]);
    return job_fail(v->job, GW_WRONG, "the path has %" PRId64 " step%s and needs %s", steps,
                    plural(steps), missed_limit(v->job, steps, (range){least, most}).text);
}

static bool check_clues(const verifier *v, int axis) {
    const int32_t *seen = v->in_line[axis];
    for (int32_t line = 0; seen && line < problem_lines(v->problem, axis); line++) {
        int32_t clue = v->problem->clues[axis][line];
        if (clue != GW_NO_CLUE && clue != seen[line])
            return job_fail(v->job, GW_WRONG, "%s has %d cell%s and needs %d",
                            accuse_line(v, axis, line).text, seen[line], plural(seen[line]), clue);
    }
    return true;
}

static bool takes_step(const verifier *v, gw_cell from, gw_cell to) {
    size_t a = position_of(v, from), b = position_of(v, to);
    return a && b && steps_between(v, a, b) == 1;
}

static bool check_link(const verifier *v, gw_cell from, int direction) {
    gw_cell to = cell_towards(from, direction);
    return takes_step(v, from, to) ||
           job_fail(v->job, GW_WRONG, "the path misses the link between cells %s and %s",
                    accuse(v, from).text, accuse(v, to).text);
}

static bool check_required(const verifier *v) {
    mark mark;
    for (size_t cursor = 0; problem_next_mark(v->problem, &cursor, &mark);) {
        if ((mark.bits & MARK_VISIT) && !position_of(v, mark.cell))
            return job_fail(v->job, GW_WRONG, "the path misses required cell %s",
                            accuse(v, mark.cell).text);
        if ((mark.bits & MARK_LINK_RIGHT) && !check_link(v, mark.cell, RIGHT))
            return false;
        if ((mark.bits & MARK_LINK_DOWN) && !check_link(v, mark.cell, DOWN))
            return false;
    }
    return true;
}

static bool check_stops(const verifier *v, const stop_list *stops, bool numbered) {
    for (size_t i = 0; i < stops->count; i++) {
        stop stop = stops->items[i];
        size_t position = position_of(v, stop.cell);
        if (!position)
            return job_fail(v->job, GW_WRONG,
                            numbered ? N_("the path misses number %d at cell %s")
                                     : N_("the path misses waypoint %d at cell %s"),
                            stop.number, accuse(v, stop.cell).text);
        if (numbered && position != (size_t)stop.number)
            return job_fail(v->job, GW_WRONG, "cell %s is number %zu and must be number %d",
                            accuse(v, stop.cell).text, position, stop.number);
        if (!numbered && i > 0 && position <= position_of(v, stops->items[i - 1].cell))
            return job_fail(v->job, GW_WRONG, "waypoint %d at cell %s must come after waypoint %d",
                            stop.number, accuse(v, stop.cell).text, stop.number - 1);
    }
    return true;
}

/* GW_FACT_TURN or GW_FACT_STRAIGHT, or GW_FACT_VISIT at an end. */
static gw_fact_kind passage_at(const verifier *v, size_t index) {
    if (v->problem->ends != GW_LOOP && (index == 0 || index == v->steps))
        return GW_FACT_VISIT;
    gw_cell before = v->cells[index ? index - 1 : v->count - 1], after = v->cells[index + 1];
    return before.row != after.row && before.col != after.col ? GW_FACT_TURN : GW_FACT_STRAIGHT;
}

static bool holds(const verifier *v, gw_fact fact) {
    size_t position = position_of(v, fact.from);
    if (is_about_step(fact.kind))
        return takes_step(v, fact.from, fact.to) == (fact.kind == GW_FACT_LINK);
    if (fact.kind == GW_FACT_VISIT || fact.kind == GW_FACT_BLOCK)
        return (position != 0) == (fact.kind == GW_FACT_VISIT);
    return position && passage_at(v, position - 1) == fact.kind;
}

static bool is_within(int64_t value, range range) {
    return value >= range.least && value <= range.most;
}

static bool check_amongs(const verifier *v) {
    const gw_problem *problem = v->problem;
    for (size_t index = 0; index < problem->amongs.count; index++) {
        const among *rule = &problem->amongs.items[index];
        int64_t held = 0;
        for (size_t i = 0; i < rule->count; i++)
            held += holds(v, problem->facts.items[rule->first + i]);
        if (is_within(held, rule->wanted))
            continue;
        v->findings->among = rule;
        return job_fail(v->job, GW_WRONG, "the path breaks %s",
                        among_name(v->job, problem, index).text);
    }
    return true;
}

static int64_t weigh(const verifier *v, int64_t turns) {
    const gw_problem *problem = v->problem;
    int64_t weight = problem->step_weight * (int64_t)v->steps + problem->turn_weight * turns;
    for (size_t i = 0; problem->visit_weights && i < v->count; i++)
        weight += problem->visit_weights[v->cells[i].row * problem->cols + v->cells[i].col];
    for (size_t i = 0; i < problem->other_weights.count; i++)
        weight +=
            holds(v, problem->other_weights.items[i].fact) * problem->other_weights.items[i].weight;
    return weight;
}

static bool check_turns_and_weight(const verifier *v) {
    const gw_problem *problem = v->problem;
    int64_t turns = 0;
    for (size_t i = 0; i < v->count && (problem->turn_weight || !is_within(0, problem->turns) ||
                                        problem->turns.most < INT64_MAX);
         i++)
        turns += passage_at(v, i) == GW_FACT_TURN;
    if (!is_within(turns, problem->turns))
        return job_fail(v->job, GW_WRONG, "the path has %" PRId64 " turn%s and needs %s", turns,
                        plural(turns), missed_limit(v->job, turns, problem->turns).text);
    int64_t weight = v->findings->weight = weigh(v, turns);
    return is_within(weight, problem->total) ||
           job_fail(v->job, GW_WRONG, "the path weighs %" PRId64 " and must weigh %s", weight,
                    missed_limit(v->job, weight, problem->total).text);
}

bool verify_cells(job *job, const gw_problem *problem, const gw_cell *cells, size_t count,
                  findings *findings) {
    if (count == 0 || problem->rows == 0)
        return job_fail(job, GW_WRONG,
                        count ? N_("the board has no cells") : N_("the path has no cells"));
    struct job scope = job_nested(job);
    verifier v = {&scope,    problem,
                  cells,     count - (problem->ends == GW_LOOP),
                  count - 1, .findings = findings};
    if (!problem->monotone)
        v.position = NEW_ARRAY(&scope, uint32_t, problem->rows * problem->cols);
    for (int axis = GW_ROW; axis <= GW_COLUMN; axis++)
        if (problem->clues[axis])
            v.in_line[axis] = NEW_ARRAY(&scope, int32_t, problem_lines(problem, axis));
    bool valid =
        !job_failed(&scope) && check_first_cell(&v) && check_walk(&v) && check_last_cell(&v) &&
        check_length(&v) && check_clues(&v, GW_COLUMN) && check_clues(&v, GW_ROW) &&
        check_required(&v) && check_stops(&v, &problem->waypoints, false) &&
        check_stops(&v, &problem->numbers, true) && check_amongs(&v) && check_turns_and_weight(&v);
    job_end(&scope);
    return valid;
}

gw_status gw_verify(gw_context *context, const gw_problem *problem, const gw_path *path) {
    job job = job_begin(context);
    verify_path(&job, problem, path);
    return job_end(&job);
}
