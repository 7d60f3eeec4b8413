/* Facts about a path, and the rules and weights that a problem makes of them. */
#ifndef GW_MODEL_FACTS_H
#define GW_MODEL_FACTS_H

#include "model/names.h"
#include "model/problem.h"

enum { FACT_KINDS = GW_FACT_STRAIGHT + 1 };

extern const char *const FACT_WORDS[FACT_KINDS];

static inline bool is_about_step(gw_fact_kind kind) {
    return kind == GW_FACT_LINK || kind == GW_FACT_WALL;
}

/* A step is spelt from its upper or left cell. */
static inline gw_fact fact_between(gw_fact_kind kind, gw_cell a, gw_cell b) {
    return comes_before(b, a) ? (gw_fact){kind, b, a} : (gw_fact){kind, a, b};
}

static inline gw_fact fact_at(gw_fact_kind kind, gw_cell cell) {
    return (gw_fact){kind, cell, cell};
}

/* A rule is made by adding its facts, and then ending it. */
bool problem_add_fact(job *job, gw_problem *problem, gw_fact fact);
bool problem_end_among(job *job, gw_problem *problem, range wanted);
/* The same for one of a genre's, about the symbol of this index. */
bool problem_end_clue(job *job, gw_problem *problem, range wanted, const sense *sense,
                      size_t symbol);
/* The facts that no rule has yet begin here. */
size_t first_loose_fact(const gw_problem *problem);
/* Which of those repeats an earlier one, or -1. */
ptrdiff_t find_repeated_fact(job *job, const gw_problem *problem);

/* Such as "among line 3", "turn 2 5" or "the 3 at (2,5)". */
name among_name(const job *job, const gw_problem *problem, size_t index);

/* Whether a rule is written as its one fact. */
static inline bool is_plain_bend(const gw_problem *problem, const among *rule) {
    return rule->count == 1 && rule->wanted.least == 1 && rule->wanted.most == 1 &&
           problem->facts.items[rule->first].kind >= GW_FACT_TURN;
}

/* Whether weights of this size, each applied so many times, leave all sums safe. If so, they are
 * counted in. */
bool problem_admit_weight(gw_problem *problem, int64_t weight, int64_t times);
/* Made if need be; NULL on failure. */
int64_t *problem_visit_weights(job *job, gw_problem *problem);
bool problem_add_weight(job *job, gw_problem *problem, gw_fact fact, int64_t weight);

#define VAST_BOARD_TEXT N_("with facts, turns or weights, a board may have at most 4000000 cells")
#define HEAVY_WEIGHTS_TEXT N_("these weights could add up to more than 10^18")

#endif
