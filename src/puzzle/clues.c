#include "puzzle/clues.h"

typedef struct chooser {
    job *job;
    gw_problem *problem;
    const route *solution;
    clue *clues;
    int count;
} chooser;

static void state_clue(job *job, gw_problem *problem, const clue *clue) {
    mark mark = {clue->cell, (unsigned)clue->value};
    if (clue->kind == CLUE_COUNT)
        problem_set_clue(job, problem, clue->cell.row, clue->cell.col,
                         clue->dropped ? GW_NO_CLUE : clue->value);
    else if (clue->kind == CLUE_MARK && clue->dropped)
        problem_remove_mark(problem, mark);
    else if (clue->kind == CLUE_MARK)
        problem_add_mark(job, problem, mark);
    else if (clue->kind == CLUE_NUMBER && !clue->dropped)
        add_stop(job, &problem->numbers, (stop){clue->cell, clue->value});
    else if (!clue->dropped)
        add_stop(job, &problem->waypoints,
                 (stop){clue->cell, (int32_t)problem->waypoints.count + 1});
}

static void state_clues(const chooser *c) {
    c->problem->waypoints.count = c->problem->numbers.count = 0;
    for (int i = 0; i < c->count; i++)
        state_clue(c->job, c->problem, &c->clues[i]);
}

static bool suffices(const chooser *c, gw_difficulty grade) {
    state_clues(c);
    return job_running(c->job) && is_within_grade(c->job, c->problem, c->solution, grade);
}

/* Returns whether any clue went. */
static bool drop_needless(const chooser *c, const int *order, gw_difficulty grade) {
    bool any = false;
    for (int turn = 0; turn < TURNS; turn++) {
        for (int i = 0; i < c->count && !job_failed(c->job); i++) {
            clue *clue = &c->clues[order[i]];
            if (clue->turn != turn || clue->dropped)
                continue;
            clue->dropped = true;
            clue->dropped = suffices(c, grade);
            any |= clue->dropped;
        }
    }
    return any;
}

bool choose_clues(job *job, gw_problem *problem, const route *solution, gw_difficulty grade,
                  clue *clues, int count) {
    chooser c = {job, problem, solution, clues, count};
    int *order = NEW_ARRAY(job, int, count);
    if (!order || !suffices(&c, grade))
        return false;
    for (int i = 0; i < count; i++)
        order[i] = i;
    rng_shuffle(&job->context->random, order, count);
    /* Fewer numbers make longer segments, which may say more, so one pass is not enough. */
    while (drop_needless(&c, order, grade))
        continue;
    state_clues(&c);
    return !job_failed(job);
}
