/* Runs each phase for all rules, so that the proofs come in the order in which their reasons are
 * easiest to follow. */
#include "compile/compile.h"

#include <string.h>

#include "compile/split.h"
#include "model/path.h"
#include "rules/catalogue.h"

static bool run_phase(compiler *c, phase phase) {
    for (unsigned rules = c->active; rules && !job_failed(c->job); rules &= rules - 1) {
        const rule *rule = RULES[__builtin_ctz(rules)];
        if (rule->phases[phase])
            rule->phases[phase](c);
    }
    return !job_failed(c->job);
}

static void place_marks(const compiler *c) {
    mark mark;
    for (size_t cursor = 0;
         c->problem->marks_added && problem_next_mark(c->problem, &cursor, &mark);) {
        for (const rule *const *rule = RULES; mark.bits & MARK_RULES;
             mark.bits &= ~(*rule++)->marks)
            for (unsigned bits = mark.bits & (*rule)->marks; bits; bits &= bits - 1)
                (*rule)->place_mark(c->board, board_index(c->board, mark.cell),
                                    mark_direction(bits & (0U - bits)));
    }
}

static compiler begin(job *job, const gw_problem *problem, board *board) {
    compiler c = {job, problem, stated_features(problem, problem->marks_added), .board = board};
    for (size_t i = 0; i < RULE_COUNT; i++)
        c.active |=
            (unsigned)(RULES[i]->always || ((RULES[i]->features | RULES[i]->serves) & c.stated))
            << i;
    return c;
}

static bool build_board(compiler *c) {
    if (!board_init(c->job, c->problem->rows, c->problem->cols, c->board))
        return false;
    c->board->features = c->stated;
    place_marks(c);
    return run_phase(c, PLACE);
}

bool is_only_a_graph(const gw_problem *problem) {
    const unsigned graph =
        FEATURE_OTHER_ENDS | FEATURE_BLOCKS | FEATURE_WALLS | FEATURE_MONOTONE | FEATURE_WEIGHTS;
    return !(stated_features(problem, problem->marks_added) & ~graph) &&
           !problem_is_single_cell(problem);
}

bool state_on_board(job *job, const gw_problem *problem, board *board) {
    compiler c = begin(job, problem, board);
    c.most = ANY_STEPS;
    if (build_board(&c) && (c.stated & FEATURE_TURNS))
        add_turns_quota(&c);
    return !job_failed(job);
}

/* The one candidate is the start alone, so the verifier has the whole answer. */
static bool compile_single_cell(job *job, const gw_problem *problem, legs *legs) {
    *legs = (struct legs){.first = problem->start};
    if (verify_cells(job, problem, &problem->start, 1, &(findings){0}) || job->status != GW_WRONG)
        return !job_failed(job);
    char broken[MESSAGE_SIZE];
    memcpy(broken, job->context->message, sizeof broken);
    job_recover(job);
    return job_prove_none(job, "single-cell", "the start is the goal, so %s", broken);
}

static bool compile_as(job *job, const gw_problem *problem, bool may_split, instance *instance) {
    *instance = (struct instance){.form = AS_LEGS};
    compiler c = begin(job, problem, &instance->board);
    if (!run_phase(&c, SCREEN))
        return false;
    if (problem_is_single_cell(problem))
        return compile_single_cell(job, problem, &instance->legs);
    if (may_split && splits_into_legs(c.stated))
        return split_into_legs(&c, &instance->legs);
    instance->form = AS_BOARD;
    return build_board(&c) && run_phase(&c, PRUNE) && measure_board(&c) && run_phase(&c, DEDUCE) &&
           fix_lengths(&c) && run_phase(&c, CHECK) && run_phase(&c, SIMPLIFY);
}

bool compile(job *job, const gw_problem *problem, instance *instance) {
    return compile_as(job, problem, true, instance);
}

bool compile_with_weights(job *job, const gw_problem *problem, instance *instance) {
    return compile_as(job, problem, false, instance);
}
