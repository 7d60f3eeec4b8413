/* What one kind of rule provides: its text, its cheap proofs and its normal form.
 *
 * An instance starts with the features of all rules that the problem states. Only a rule's own
 * SIMPLIFY may clear them, so an engine that does not know a rule never gets to ignore it. */
#ifndef GW_RULES_RULE_H
#define GW_RULES_RULE_H

#include "base/buffer.h"
#include "rules/compiler.h"
#include "rules/syntax.h"

typedef enum phase {
    SCREEN,   /* proofs from the problem alone */
    PLACE,    /* states the rule on the board */
    PRUNE,    /* closes cells and narrows lengths, before the board is measured */
    DEDUCE,   /* proofs that need the measurements */
    CHECK,    /* holds the rule against the finished board */
    SIMPLIFY, /* clears the features that no longer bind */
    PHASES_OF_A_RULE
} phase;

enum { MOST_KEYWORDS = 3 };

typedef struct keyword {
    const char *name;
    bool repeats;
    /* Gets what follows the keyword. NULL for a line that states one of the rule's marks. */
    bool (*read)(scanner line, gw_problem *problem);
} keyword;

typedef struct rule {
    unsigned features;
    unsigned serves;   /* the features of rules that reduce to it, for which its phases run too */
    bool always;       /* its phases run even if the problem states none of these */
    const char *words; /* for "the format cannot express ..." */
    keyword keywords[MOST_KEYWORDS];

    /* A rule about single cells or steps has mark bits, */
    unsigned marks;
    void (*place_mark)(board *board, int cell, int direction);
    /* and any other says which features a problem has, and writes their lines. */
    unsigned (*stated)(const gw_problem *problem);
    void (*write)(buffer *out, const gw_problem *problem);

    /* Any may be NULL. A proof fails the job with GW_NONE and a reason. */
    void (*phases[PHASES_OF_A_RULE])(compiler *c);
} rule;

/* Fails at `place` if the problem's ends do not go with its other rules. */
static inline bool require_fitting(const scanner *in, const char *place, const gw_problem *problem,
                                   bool more_stops) {
    const char *conflict = ends_conflict(problem, problem->ends, more_stops);
    return !conflict || scan_fail(in, place, "%s", tr(in->job, conflict));
}

/* The last of the board's quotas. */
void add_turns_quota(compiler *c);

/* Each is in the file of its name. */
extern const rule ENDS_RULE, MOVES_RULE, STEPS_RULE, COUNTS_RULE, BLOCK_RULE, VISIT_RULE, LINK_RULE,
    WALL_RULE, LOOP_RULE, ORDER_RULE, NUMBER_RULE, APART_RULE, AMONG_RULE, TURNS_RULE, WEIGHT_RULE,
    TOTAL_RULE;

#endif
