/* Deductions as a person makes them.
 *
 * Knowing more never stops a rule from reaching its conclusion. So what a grade of rules can solve
 * does not depend on the order in which they are tried, and hints and the generator agree. */
#ifndef GW_PUZZLE_DEDUCE_H
#define GW_PUZZLE_DEDUCE_H

#include "instance/bfs.h"
#include "puzzle/notes.h"

/* Easiest first. The comment names a rule's subject. */
typedef enum technique {
    RULE_EXHAUSTED_LINE, /* a line */
    RULE_FULL_LINE,      /* a line */
    RULE_AMONG,          /* a quota */
    RULE_CONTINUATION,   /* a cell */
    RULE_DEAD_END,       /* a cell */
    RULE_EARLY_LOOP,     /* a cell at the end of a piece */
    RULE_EARLY_FINISH,   /* the start */
    RULE_SIDE_TOUCH,     /* a cell */
    RULE_CORNER_TOUCH,   /* a cell */
    RULE_CONSECUTIVE,    /* a segment between numbers */
    RULE_OUT_OF_ORDER,   /* a cell at the end of a piece */
    RULE_ONLY_WAY,       /* a segment between numbers */
    RULE_LAST_CELL,      /* a line */
    RULE_OUT_OF_REACH,   /* a cell */
    RULE_ONLY_NUMBER,    /* a cell */
    RULE_TIED_SIDES,     /* a quota */
    RULE_PARITY,         /* a fact that follows */
    RULE_TRIAL,          /* a fact that leads to a fault */
    RULE_SEARCH,         /* a fact that only complete search shows; no grade has it */
    EASY_RULES = RULE_LAST_CELL
} technique;

static inline gw_difficulty grade_of(technique rule) {
    if (rule >= RULE_TRIAL)
        return rule == RULE_TRIAL ? GW_HARD : GW_BEYOND_RULES;
    return rule < EASY_RULES ? GW_EASY : GW_TRICKY;
}

typedef struct deduction {
    technique rule;
    int subject;
} deduction;

/* How many rounds of easy rules a short trial may take. */
enum { TRIAL_ROUNDS = 6 };

typedef struct deducer {
    notes notes;
    const int8_t *solution; /* by spot; trials skip what cannot fail */
    ints found;             /* facts, not yet noted */
    ints *log;              /* if set, receives the rule and subject of each easy deduction */
    uint32_t *cell_stamp, *line_stamp, stamp;
    uint32_t *quota_stamp;
    int *quotas_from, *quotas_at; /* by cell, the quotas with a member there; NULL without any */
    ints reconsidered;            /* quotas that have changed */
    bfs region;
    int *face_parent; /* for parity */
    uint8_t *face_differs;
    struct ways *ways;       /* NULL without numbers */
    struct trial_memo *memo; /* may be NULL */
    bool may_close;          /* a rule has seen that the loop may, since the last trial began */
    bool hides_cells;        /* the cells are dots, of which a player notes only the sides */
} deducer;

/* The solution may be NULL if there are to be no trials. */
bool deducer_init(job *job, const gw_problem *problem, const route *solution, deducer *d);

/* ---- rules.c: these add facts to `found` and note nothing ---- */

bool try_easy_rule(deducer *d, deduction deduction);
/* Every easy rule that the facts from `first` on could have made apply; with -1, every one. */
void gather_easy_rules(deducer *d, int first);

bool try_last_cell(deducer *d, int line);

/* Returns whether that says anything. */
bool find(deducer *d, int spot, bool on);

/* ---- quotas.c ---- */

static inline bool is_idle(const quota *q) {
    return q->least <= 0 && q->most >= q->size;
}

bool quotas_init(deducer *d);
bool settle_quota(deducer *d, int quota);
/* Whether a quota that settles something needs its open members, and does not rule them out. */
bool needs_all_members(const deducer *d, int quota);
/* A quota that is broken if the loop closes between these cells, or -1. */
int quota_broken_by_closing(const deducer *d, int from, int to);

/* ---- touching.c ---- */

bool side_touch(deducer *d, int cell);
bool corner_touch(deducer *d, int cell);

/* ---- numbers.c ---- */

bool ways_init(deducer *d);
/* The number with which a segment begins. */
int first_number(const deducer *d, int segment);
/* Whether a change at the cell could matter to the segment. */
bool segment_is_near(const deducer *d, int segment, int cell);
bool consecutive(deducer *d, int segment);
bool only_way(deducer *d, int segment);
/* Finds where each number can lie, for the other three. False if some segment's length is open. */
bool survey_numbers(deducer *d);
bool out_of_reach(deducer *d, int cell);
bool only_number(deducer *d, int cell);
/* The only number that a cell can have, or 0. */
int sole_number(const deducer *d, int cell);

/* ---- parity.c ---- */

void gather_parity(deducer *d);
/* After that: what follows for a quota on steps whose values parity ties together. */
bool settle_tied_sides(deducer *d, int quota);
/* Likewise: 1 if the face to a cell's lower right is inside the path, 0 if outside, else -1. */
int is_face_inside(deducer *d, int face);
/* Leaves in `region` the smaller side of a step that parity settles. No other unknown step leaves
 * it. */
void find_parity_region(deducer *d, int fact);

/* ---- trial_memo.c ---- */

/* Sets d->memo. */
bool remember_trials(deducer *d);
/* Takes in the facts from `first` on, which are no suppositions. */
void memo_see_facts(deducer *d, int first);
void memo_see_quota(deducer *d, int index);
/* While the facts of a trial that has passed are still noted, from `first` on. */
void memo_keep_trial(deducer *d, int first);
bool memo_says_passes(const deducer *d, int spot);

/* ---- deduce.c ---- */

/* Notes and empties `found`. False means a fault. */
bool note_found(deducer *d);
/* The rounds after which supposing a fact ends in a fault, or -1 if `rounds` do not. */
int try_fact(deducer *d, int fact, int rounds);
/* The fact about a spot that the solution contradicts, or -1 if the spot is known or is none. */
int false_fact_at(const deducer *d, int spot);
/* Applies the rules of a grade until none helps. Returns whether the path is complete. */
bool deduce_all(deducer *d, gw_difficulty grade);

/* For a generator that changes quotas. After deduce_all, deduce_further goes on from there, with
 * those that it is told of. */
static inline void reconsider_quota(deducer *d, int quota) {
    ints_push(d->notes.job, &d->reconsidered, quota);
}

bool deduce_further(deducer *d, gw_difficulty grade);

static inline void rewind_to(deducer *d, int facts) {
    notes_undo(&d->notes, facts);
}

#endif
