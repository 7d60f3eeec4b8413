#include "model/facts.h"

static const int64_t MOST_MASS = 1000000000000000000; /* leaves room for differences of sums */

const char *const FACT_WORDS[FACT_KINDS] = {"visit", "block", "link", "wall", "turn", "straight"};

bool problem_add_fact(job *job, gw_problem *problem, gw_fact fact) {
    return LIST_ADD(job, &problem->facts, fact);
}

size_t first_loose_fact(const gw_problem *problem) {
    const among *last =
        problem->amongs.count ? &problem->amongs.items[problem->amongs.count - 1] : NULL;
    return last ? last->first + last->count : 0;
}

bool problem_end_clue(job *job, gw_problem *problem, range wanted, const sense *sense,
                      size_t symbol) {
    size_t first = first_loose_fact(problem);
    among rule = {wanted, first, problem->facts.count - first, sense, symbol};
    return !job_failed(job) && LIST_ADD(job, &problem->amongs, rule);
}

bool problem_end_among(job *job, gw_problem *problem, range wanted) {
    return problem_end_clue(job, problem, wanted, NULL, 0);
}

/* From 1. */
static uint32_t code_of(const gw_problem *problem, gw_fact fact) {
    int cell = fact.from.row * problem->cols + fact.from.col;
    return 1 + 2 * (uint32_t)(cell * FACT_KINDS + (int)fact.kind) + (fact.to.row != fact.from.row);
}

ptrdiff_t find_repeated_fact(job *job, const gw_problem *problem) {
    enum { FEW_SLOTS = 32 };
    size_t first = first_loose_fact(problem), count = problem->facts.count - first;
    size_t slots = MAX(2 * count, FEW_SLOTS);
    uint32_t few[FEW_SLOTS] = {0},
             *seen = slots > FEW_SLOTS ? NEW_ARRAY(job, uint32_t, slots) : few;
    ptrdiff_t repeated = -1;
    for (size_t i = 0; seen && i < count && repeated < 0; i++) {
        uint32_t code = code_of(problem, problem->facts.items[first + i]);
        size_t slot = (size_t)((mix_bits(code) >> 32) * slots >> 32);
        while (seen[slot] && seen[slot] != code)
            slot = (slot + 1) % slots;
        repeated = seen[slot] ? (ptrdiff_t)i : -1;
        seen[slot] = code;
    }
    if (seen != few)
        job_release(job, seen);
    return repeated;
}

static name clue_name(const job *job, const gw_problem *problem, const among *rule) {
    name name;
    if (rule->sense->name) {
        snprintf(name.text, sizeof name.text, "%s", tr(job, rule->sense->name));
        return name;
    }
    symbol symbol = problem->symbols.items[rule->symbol];
    snprintf(name.text, sizeof name.text, tr(job, "the %.20s at (%d,%d)"),
             symbol.kind == WHITE_PEARL   ? tr(job, "white pearl")
             : symbol.kind == BLACK_PEARL ? tr(job, "black pearl")
                                          : print_symbol(symbol).text,
             symbol.cell.row, symbol.cell.col);
    return name;
}

name among_name(const job *job, const gw_problem *problem, size_t index) {
    const among *rule = &problem->amongs.items[index];
    if (rule->sense)
        return clue_name(job, problem, rule);
    gw_fact fact = problem->facts.items[rule->first];
    size_t line = 0;
    for (size_t i = 0; i <= index; i++)
        line += !is_plain_bend(problem, &problem->amongs.items[i]);
    name name;
    if (is_plain_bend(problem, rule))
        snprintf(name.text, sizeof name.text, tr(job, "the rule %s %d %d"), FACT_WORDS[fact.kind],
                 fact.from.row, fact.from.col);
    else
        snprintf(name.text, sizeof name.text, tr(job, "among line %zu"), line);
    return name;
}

bool problem_admit_weight(gw_problem *problem, int64_t weight, int64_t times) {
    int64_t mass = problem->weight_mass + llabs(weight) * times;
    if (mass > MOST_MASS)
        return false;
    problem->weight_mass = mass;
    problem->has_weights = true;
    return true;
}

int64_t *problem_visit_weights(job *job, gw_problem *problem) {
    if (!problem->visit_weights)
        problem->visit_weights =
            job_alloc_result(job, (size_t)problem->rows * (size_t)problem->cols, sizeof(int64_t));
    return problem->visit_weights;
}

bool problem_add_weight(job *job, gw_problem *problem, gw_fact fact, int64_t weight) {
    if (fact.kind != GW_FACT_VISIT)
        return LIST_ADD(job, &problem->other_weights, ((weighted_fact){fact, weight}));
    if (problem_visit_weights(job, problem))
        problem->visit_weights[fact.from.row * problem->cols + fact.from.col] += weight;
    return problem->visit_weights;
}
