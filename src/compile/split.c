#include "compile/split.h"

enum { REQUIRING = MARK_VISIT | MARK_LINK_RIGHT | MARK_LINK_DOWN };

bool splits_into_legs(unsigned features) {
    unsigned expressed = FEATURE_OTHER_ENDS | FEATURE_MONOTONE | FEATURE_STEPS | FEATURE_BLOCKS |
                         FEATURE_WALLS | FEATURE_REQUIRED | FEATURE_APART | FEATURE_WEIGHTS;
    return (features & FEATURE_MONOTONE) && !(features & ~expressed);
}

static bool add_leg(const compiler *c, legs *legs, gw_cell *at, gw_cell to) {
    gw_cell goal = c->problem->goal;
    if (to.row < at->row || to.col < at->col || to.row > goal.row || to.col > goal.col)
        return job_prove_none(c->job, "required",
                              "cell (%d,%d) is required, and no path that goes only right and down "
                              "can take it in with the rest",
                              to.row, to.col);
    if (!same_cell(*at, to))
        legs->items[legs->count++] = (leg){.from = *at, .to = to};
    *at = to;
    return true;
}

/* A monotone path that visits both cells of a link takes it. */
static bool add_required(const compiler *c, legs *legs, gw_cell *at, mark mark) {
    return !(mark.bits & REQUIRING) ||
           (add_leg(c, legs, at, mark.cell) &&
            (!(mark.bits & MARK_LINK_RIGHT) ||
             add_leg(c, legs, at, cell_towards(mark.cell, RIGHT))) &&
            (!(mark.bits & MARK_LINK_DOWN) || add_leg(c, legs, at, cell_towards(mark.cell, DOWN))));
}

/* What of a mark can stop a path in this leg. */
static unsigned obstacle_bits(const leg *leg, mark mark) {
    if (mark.cell.col < leg->from.col || mark.cell.col > leg->to.col)
        return 0;
    if (mark.bits & MARK_BLOCK)
        return MARK_BLOCK;
    return mark.bits & ((mark.cell.col < leg->to.col ? MARK_WALL_RIGHT : 0U) |
                        (mark.cell.row < leg->to.row ? MARK_WALL_DOWN : 0U));
}

static void share_obstacles(legs *legs, const mark *marks, size_t count, mark *store) {
    size_t first = 0;
    for (leg *leg = legs->items; leg < legs->items + legs->count; leg++) {
        while (first < count && comes_before(marks[first].cell, leg->from))
            first++;
        leg->obstacles = store;
        for (size_t i = first; i < count && !comes_before(leg->to, marks[i].cell); i++)
            if (obstacle_bits(leg, marks[i]))
                store[leg->obstacle_count++] = (mark){marks[i].cell, obstacle_bits(leg, marks[i])};
        store += leg->obstacle_count;
    }
}

bool split_into_legs(compiler *c, legs *legs) {
    job *job = c->job;
    const gw_problem *problem = c->problem;
    leg whole = {.from = problem->start, .to = problem->goal};
    *legs = (struct legs){.first = problem->start, .steps = leg_steps(&whole)};
    if (!check_lengths(c, (int64_t)legs->steps, (int64_t)legs->steps))
        return false;
    size_t count = 0, most_legs = 1;
    mark *marks = problem_sorted_marks(job, problem, &count);
    for (size_t i = 0; marks && i < count; i++)
        most_legs += marks[i].bits & REQUIRING ? 2 : 0;
    legs->items = NEW_ARRAY(job, leg, most_legs);
    mark *store = NEW_ARRAY(job, mark, count + most_legs);
    if (!marks || !legs->items || !store)
        return false;
    gw_cell at = problem->start;
    for (size_t i = 0; i < count; i++)
        if (!add_required(c, legs, &at, marks[i]))
            return false;
    add_leg(c, legs, &at, problem->goal);
    share_obstacles(legs, marks, count, store);
    job_release(job, marks);
    return true;
}
