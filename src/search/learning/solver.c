/* Conflict-driven clause learning (CDCL), as in Marques-Silva and Sakallah's GRASP and in MiniSat,
 * with propagators in place of an encoding: lazy clause generation, by Ohrimenko, Stuckey and
 * Codish. The loop is: propagate, learn from a conflict, decide. */
#include "search/learning/solver.h"

#include <string.h>

#include "search/learning/activity.h"
#include "search/learning/apart.h"
#include "search/learning/backtrack.h"
#include "search/learning/bends.h"
#include "search/learning/clauses.h"
#include "search/learning/degree.h"
#include "search/learning/encode.h"
#include "search/learning/faces.h"
#include "search/learning/free_ends.h"
#include "search/learning/in_order.h"
#include "search/learning/labels.h"
#include "search/learning/learn.h"
#include "search/learning/loops.h"
#include "search/learning/quotas.h"
#include "search/learning/reach.h"
#include "search/learning/segments.h"
#include "search/learning/self_check.h"
#include "search/learning/total.h"

/* Without labels restarts are rare, since they throw away more than they gain. */
enum {
    RARE_RESTARTS = 2000,
    FREQUENT_RESTARTS = 50,
    REDUCTION_CONFLICTS = 1000,
    REDUCTION_GROWTH = 100
};
enum { POLLED_CONFLICTS = 16 };
enum { PROBING_PER_VAR = 300, LEAST_YIELD = 12 /* a round must settle one variable in so many */ };

_Static_assert((int)ENDS_HERE == (int)END_SIDE, "see literal_of_choice");

/* There, what has been learned soon lets more literals fail, so each restart probes again. */
static bool is_tightly_clued(const board *board) {
    return board_has(board, FEATURE_APART) && counts_fix_length(board);
}

static uint64_t restart_conflicts(const solver *s) {
    if (board_has(s->board, FEATURE_STOPS))
        return FREQUENT_RESTARTS;
    return is_tightly_clued(s->board) ? 2 * FREQUENT_RESTARTS : RARE_RESTARTS;
}

static bool lay_out_vars(solver *s, int detour) {
    const board *board = s->board;
    s->vars = s->cell_vars = board->size * VARS_PER_CELL;
    if (board_free_ends(board) == 2 && !board_is_reversible(board)) {
        s->first_vars = s->vars;
        s->vars += board->size;
    }
    bool ready = bends_lay_out(s);
    s->label_vars = s->vars;
    ready = ready && bfs_init(s->job, board, &s->mainland) && bfs_init(s->job, board, &s->island) &&
            (!board_has(board, FEATURE_STOPS) || segments_lay_out(s, detour));
    s->vars += s->label_count;
    return ready;
}

static bool allocate(solver *s) {
    job *job = s->job;
    int cells = s->board->size, vars = s->vars;
    s->value = NEW_ARRAY(job, int8_t, 2 * vars);
    s->assigned = NEW_ARRAY(job, assignment, vars);
    s->trail = NEW_ARRAY(job, int, vars);
    s->level_start = NEW_ARRAY(job, int, vars + 1);
    s->activity = NEW_ARRAY(job, double, vars);
    s->heap = NEW_ARRAY(job, int, vars + 1);
    s->heap_index = NEW_ARRAY(job, int, vars);
    s->phase = NEW_ARRAY(job, uint8_t, vars);
    s->watches = NEW_ARRAY(job, ints, 2 * vars);
    s->seen = NEW_ARRAY(job, uint8_t, vars);
    s->level_stamp = NEW_ARRAY(job, uint32_t, vars + 1);
    s->on_reference = NEW_ARRAY(job, uint8_t, vars);
    s->far_end = NEW_ARRAY(job, int, s->is_loop ? 2 * cells : cells);
    return !job_failed(job);
}

solver *solver_narrowed(job *job, const board *board, uint64_t seed, int detour) {
    solver *s = NEW_ARRAY(job, solver, 1);
    if (!s)
        return NULL;
    *s = (solver){.job = job,
                  .board = board,
                  .has_free_end = board_free_ends(board) > 0,
                  .is_loop = board_has(board, FEATURE_LOOP),
                  .is_plain =
                      !board_free_ends(board) && !board_has(board, FEATURE_STOPS | FEATURE_APART),
                  .side_offset = {[UP] = literal_of(-board->stride, VAR_DOWN),
                                  [RIGHT] = literal_of(0, VAR_RIGHT),
                                  [DOWN] = literal_of(0, VAR_DOWN),
                                  [LEFT] = literal_of(-1, VAR_RIGHT),
                                  [END_SIDE] = literal_of(0, VAR_END)},
                  .random = {seed},
                  .should_probe = board_has(board, FEATURE_AMONG) || is_tightly_clued(board),
                  .bump = 1,
                  .next_reduction = REDUCTION_CONFLICTS,
                  .flood_interval = 1};
    s->next_restart = restart_conflicts(s);
    if (!lay_out_vars(s, detour) || !allocate(s))
        return NULL;
    s->exhausted = !encode_board(s);
    return job_failed(job) ? NULL : s;
}

solver *solver_new(job *job, const board *board, uint64_t seed) {
    return solver_narrowed(job, board, seed, INT32_MAX);
}

static inline bool propagate_shape(solver *s, int literal) {
    int kind = kind_of(literal);
    if ((kind != VAR_FACE || s->has_free_end) && !degree_propagate(s, cell_of(literal)))
        return false;
    if ((kind == VAR_RIGHT || kind == VAR_DOWN) &&
        !(degree_propagate(s, step_target(s, literal)) && loops_propagate(s, literal)))
        return false;
    return kind == VAR_CELL || s->has_free_end || faces_propagate(s, literal);
}

static bool propagate_end(solver *s, int cell) {
    return free_ends_propagate(s, cell) && (!s->label_count || labels_follow_end(s, cell));
}

static bool propagate_rules(solver *s, int literal) {
    int var = var_of(literal), cell = cell_of(literal), kind = kind_of(literal);
    if (var >= s->label_vars)
        return label_propagate(s, literal);
    if (var >= s->cell_vars)
        return propagate_end(s, var - s->first_vars);
    if (!propagate_shape(s, literal) ||
        (board_has(s->board, FEATURE_APART) && !apart_propagate(s, literal)) ||
        (s->label_count && !labels_follow_cell(s, literal)))
        return false;
    if (!s->has_free_end || kind == VAR_CELL)
        return true;
    if (kind == VAR_END)
        return propagate_end(s, cell);
    return !board_has(s->board, FEATURE_MONOTONE) ||
           (free_ends_propagate(s, cell) && free_ends_propagate(s, step_target(s, literal)));
}

static bool propagate_with_bends(solver *s, int literal) {
    return (is_bend(s, literal) || propagate_rules(s, literal)) &&
           ((var_of(literal) >= s->cell_vars && !is_bend(s, literal)) ||
            bends_propagate(s, literal));
}

/* The counters come first, since they must see every literal, even after a conflict. */
static bool propagate_literal(solver *s, int literal) {
    bool consistent = quotas_propagate(s, literal);
    consistent &= !s->limits || total_propagate(s, literal);
    return consistent &&
           (s->bend_vars  ? propagate_with_bends(s, literal)
            : s->is_plain ? propagate_shape(s, literal)
                          : propagate_rules(s, literal)) &&
           clauses_propagate(s, literal);
}

/* False means a conflict. A job that fails on the way stops it short. */
static bool propagate(solver *s) {
    do {
        while (s->propagated < s->trail_size) {
            if (!job_running_at(s->job, s->work++))
                return true;
            if (!propagate_literal(s, s->trail[s->propagated++]))
                return false;
        }
        if (!reach_propagate(s))
            return false;
    } while (s->propagated < s->trail_size);
    return true;
}

static void decide(solver *s, int literal) {
    s->level_start[++s->level] = s->trail_size;
    assert(s->value[literal] >= 0);
    s->decisions++;
    imply(s, literal, BY_DECISION, 0);
}

/* 1 1 2 1 1 2 4 ..., for a term from 1. */
static uint64_t luby(uint64_t term) {
    for (;;) {
        int bits = 64 - __builtin_clzll(term);
        if ((term & (term + 1)) == 0)
            return (uint64_t)1 << (bits - 1);
        term -= ((uint64_t)1 << (bits - 1)) - 1;
    }
}

static void restart_if_due(solver *s) {
    if (s->conflicts >= s->next_reduction) {
        backtrack(s, 0);
        clauses_reduce(s);
        s->next_reduction = s->conflicts + REDUCTION_CONFLICTS + REDUCTION_GROWTH * ++s->reductions;
    }
    if (s->conflicts >= s->next_restart) {
        backtrack(s, s->assumption_count);
        s->should_probe = is_tightly_clued(s->board);
        s->next_restart = s->conflicts + restart_conflicts(s) * luby(++s->restarts + 1);
    }
}

/* Moves on to the next branch that enumeration has not been in. */
static void flip_last_assumption(solver *s) {
    while (s->assumption_count > 0 && s->assumptions[s->assumption_count - 1].is_last_try)
        s->assumption_count--;
    if (s->assumption_count == 0) {
        s->exhausted = true;
        return;
    }
    assumption *last = &s->assumptions[s->assumption_count - 1];
    *last = (assumption){negated(last->literal), .is_last_try = true};
    backtrack(s, s->assumption_count - 1);
}

static void assume(solver *s, assumption assumption) {
    if (!s->assumptions)
        s->assumptions = NEW_ARRAY(s->job, struct assumption, s->vars);
    if (s->assumptions)
        s->assumptions[s->assumption_count++] = assumption;
}

/* -1 once all are assigned. */
static int pick_literal(solver *s) {
    int literal = s->order ? pick_in_order(s) : -1;
    return literal < 0 ? activity_pick(s) : literal;
}

/* If the literal fails, something new holds at the root. If not, neither do those it implies. */
static void probe_literal(solver *s, int literal, bool *has_passed) {
    decide(s, literal);
    s->flood_countdown = INT32_MAX;
    bool consistent = propagate(s);
    for (int i = s->level_start[1]; i < s->trail_size && consistent; i++)
        has_passed[s->trail[i]] = true;
    while (!consistent && !s->exhausted) {
        s->exhausted = !learn_from_conflict(s);
        consistent = s->exhausted || propagate(s);
    }
    backtrack(s, 0);
    s->flood_countdown = 0;
}

/* Failed-literal probing, in rounds for as long as it pays. Where clues are local it finds most
 * of what search would, without the decisions elsewhere that each conflict undoes. */
static void probe(solver *s) {
    bool *has_passed = NEW_ARRAY(s->job, bool, 2 * s->vars);
    uint8_t *phase = NEW_ARRAY(s->job, uint8_t, s->vars);
    uint64_t limit = s->work + PROBING_PER_VAR * (uint64_t)(s->vars - s->trail_size);
    s->should_probe = false;
    if (job_failed(s->job))
        return;
    memcpy(phase, s->phase, (size_t)s->vars);
    for (int open = INT32_MAX; s->vars - s->trail_size < open - open / LEAST_YIELD;) {
        open = s->vars - s->trail_size;
        memset(has_passed, 0, 2 * (size_t)s->vars);
        for (int literal = 0; literal < 2 * s->cell_vars && s->work < limit; literal++)
            if (!s->value[literal] && !has_passed[literal] && !s->exhausted && !job_failed(s->job))
                probe_literal(s, literal, has_passed);
    }
    memcpy(s->phase, phase, (size_t)s->vars);
    job_release(s->job, has_passed);
    job_release(s->job, phase);
}

static verdict search(solver *s, uint64_t work_limit) {
    while (!s->exhausted) {
        bool consistent = propagate(s);
        if (job_failed(s->job))
            return UNDECIDED;
        if (!consistent) {
            s->conflicts++;
            s->exhausted = !learn_from_conflict(s);
            if (s->conflicts % POLLED_CONFLICTS == 0 && !job_running(s->job))
                return UNDECIDED;
            continue;
        }
        if (s->work >= work_limit)
            return UNDECIDED;
        if (s->should_probe && s->level == 0) {
            probe(s);
            continue;
        }
        restart_if_due(s);
        if (s->level < s->assumption_count) {
            int literal = s->assumptions[s->level].literal;
            if (s->value[literal] >= 0) {
                decide(s, literal);
            } else {
                s->assumption_count = s->level + 1;
                flip_last_assumption(s);
            }
            continue;
        }
        int literal = pick_literal(s);
        if (literal < 0)
            return FOUND;
        decide(s, literal);
    }
    return job_failed(s->job) ? UNDECIDED : EXHAUSTED;
}

static unsigned taken_sides(void *s, int cell) {
    return sides_at_least(s, cell, 1);
}

static int first_cell_found(const solver *s) {
    int cell = s->board->start;
    while (s->value[first_literal(s, cell)] <= 0)
        cell++;
    return cell;
}

verdict solver_run(solver *s, uint64_t budget, route *found) {
    uint64_t conflicts = s->conflicts, decisions = s->decisions, restarts = s->restarts;
    verdict verdict = search(s, budget == UNLIMITED ? budget : s->work + budget);
    job_count(s->job, COUNTER_CONFLICTS, s->conflicts - conflicts);
    job_count(s->job, COUNTER_DECISIONS, s->decisions - decisions);
    job_count(s->job, COUNTER_RESTARTS, s->restarts - restarts);
    if (verdict == FOUND)
        route_trace(found, s->board, first_cell_found(s), taken_sides, s);
    return verdict;
}

uint64_t solver_work(const solver *s) {
    return s->work;
}

void solver_keep_order(solver *s, const int *order) {
    s->order = order;
}

void solver_prefer(solver *s, const route *near) {
    int8_t *value = NEW_ARRAY(s->job, int8_t, 2 * s->vars);
    if (!value)
        return;
    backtrack(s, s->assumption_count);
    values_of_route(s, near, value);
    for (int var = 0; var < s->vars; var++)
        s->phase[var] = value[2 * var] < 0;
    job_release(s->job, value);
}

/* The decisions behind a solution fix it, so flipping them in turn splits the rest of the search
 * into parts that do not overlap. No clause has to remember the path. */
void solver_exclude_found(solver *s) {
    for (int level = s->assumption_count + 1; level <= s->level; level++)
        assume(s, (assumption){.literal = s->trail[s->level_start[level]]});
    flip_last_assumption(s);
}

static int literal_of_choice(const solver *s, choice choice) {
    return choice.what == BEGINS_HERE ? first_literal(s, choice.cell)
                                      : side_literal(s, choice.cell, choice.what);
}

void solver_assume(solver *s, choice choice) {
    backtrack(s, 0);
    assume(s, (assumption){literal_of_choice(s, choice), .is_last_try = true});
}

void solver_settle(solver *s, choice choice, bool taken) {
    backtrack(s, 0);
    s->assumption_count = 0;
    s->exhausted = !imply(s, literal_of_choice(s, choice) ^ !taken, BY_DECISION, 0);
}

void solver_check_against(solver *s, const route *solution) {
    s->known = NEW_ARRAY(s->job, int8_t, 2 * s->vars);
    if (s->known)
        values_of_route(s, solution, s->known);
}
