#include "search/learning/learn.h"

#include "search/learning/activity.h"
#include "search/learning/backtrack.h"
#include "search/learning/bends.h"
#include "search/learning/clauses.h"
#include "search/learning/degree.h"
#include "search/learning/faces.h"
#include "search/learning/loops.h"
#include "search/learning/quotas.h"
#include "search/learning/self_check.h"
#include "search/learning/stored.h"
#include "search/learning/total.h"

enum { UNSEEN, IMPLIED, NEEDED }; /* IMPLIED: in the clause, or follows from it */

enum { MINIMIZING_DEPTH = 3 };

static void (*const EXPLAINERS[])(solver *, int, assignment) = {
    [BY_CLAUSE] = clause_explain, [BY_DEGREE] = degree_explain, [BY_FACES] = faces_explain,
    [BY_QUOTA] = quota_explain,   [BY_BEND] = bend_explain,     [BY_TOTAL] = total_explain,
    [BY_LOOP] = loop_explain,     [BY_FINISH] = finish_explain, [BY_LITERAL] = literal_explain,
    [BY_STORED] = stored_explain,
};

static void explain(solver *s, int literal, assignment why) {
    int first = s->reasons.count;
    assert(why.cause != BY_DECISION);
    EXPLAINERS[why.cause](s, literal, why);
    for (int i = first; i < s->reasons.count; i++)
        assert(true_before(s, negated(s->reasons.items[i]), why.position));
    if (s->known)
        check_clause(s, literal, s->reasons.items + first, s->reasons.count - first);
}

static int level_of(const solver *s, int literal) {
    return s->assigned[var_of(literal)].level;
}

static void mark_var(solver *s, int var, uint8_t state) {
    if (ints_push(s->job, &s->marked, var))
        s->seen[var] = state;
}

/* Takes in `reasons`, and returns how many are new and at the conflict's level. */
static int absorb_reasons(solver *s) {
    int pending = 0;
    for (int i = 0; i < s->reasons.count; i++) {
        int literal = s->reasons.items[i], var = var_of(literal), level = level_of(s, literal);
        if (s->seen[var] || level == 0)
            continue;
        mark_var(s, var, IMPLIED);
        activity_bump(s, var);
        if (level == s->level)
            pending++;
        else
            ints_push(s->job, &s->learned, literal);
    }
    s->reasons.count = 0;
    return pending;
}

static void resolve_to_first_uip(solver *s) {
    s->learned.count = 0;
    ints_push(s->job, &s->learned, 0);
    int pending = absorb_reasons(s);
    for (int position = s->trail_size - 1; !job_failed(s->job); position--) {
        int literal = s->trail[position];
        if (!s->seen[var_of(literal)])
            continue;
        if (--pending == 0) {
            s->learned.items[0] = negated(literal);
            return;
        }
        explain(s, literal, s->assigned[var_of(literal)]);
        pending += absorb_reasons(s);
    }
}

/* Whether a false literal follows from the clause's other literals. The depth is bounded. */
static bool is_redundant(solver *s, int literal, int depth) { // NOLINT(misc-no-recursion)
    assignment why = s->assigned[var_of(literal)];
    if (why.cause == BY_DECISION || depth > MINIMIZING_DEPTH ||
        s->level_stamp[why.level] != s->stamp)
        return false;
    int first = s->reasons.count;
    bool redundant = true;
    explain(s, negated(literal), why);
    for (int i = first, end = s->reasons.count; i < end && redundant; i++) {
        int reason = s->reasons.items[i], var = var_of(reason);
        if (level_of(s, reason) == 0)
            continue;
        if (!s->seen[var])
            mark_var(s, var, is_redundant(s, reason, depth + 1) ? IMPLIED : NEEDED);
        redundant = s->seen[var] == IMPLIED;
    }
    s->reasons.count = first;
    return redundant;
}

/* Stamps the clause's levels and returns their number. */
static int stamp_levels(solver *s) {
    int levels = 0;
    s->stamp++;
    for (int i = 0; i < s->learned.count; i++) {
        int level = level_of(s, s->learned.items[i]);
        levels += s->level_stamp[level] != s->stamp;
        s->level_stamp[level] = s->stamp;
    }
    return levels;
}

/* Drops redundant literals, and puts the one assigned last in second place to be watched. */
static void minimize(solver *s) {
    int *literals = s->learned.items, kept = 1;
    stamp_levels(s);
    for (int i = 1; i < s->learned.count; i++) {
        int literal = literals[i];
        if (is_redundant(s, literal, 0))
            continue;
        literals[kept++] = literal;
        if (level_of(s, literal) > level_of(s, literals[1])) {
            literals[kept - 1] = literals[1];
            literals[1] = literal;
        }
    }
    s->learned.count = kept;
}

bool learn_from_conflict(solver *s) {
    s->reasons.count = 0;
    explain(s, s->failed_literal, s->failure);
    ints_push(s->job, &s->reasons, s->failed_literal);
    /* A propagator that runs only now and then may find a conflict of an earlier level. */
    int level = 0;
    for (int i = 0; i < s->reasons.count; i++)
        level = MAX(level, level_of(s, s->reasons.items[i]));
    if (level == 0)
        return false;
    backtrack(s, level);
    resolve_to_first_uip(s);
    if (job_failed(s->job))
        return false;
    minimize(s);
    while (s->marked.count > 0)
        s->seen[s->marked.items[--s->marked.count]] = UNSEEN;
    activity_decay(s);

    const int *literals = s->learned.items;
    if (s->known)
        check_clause(s, literals[0], literals + 1, s->learned.count - 1);
    if (s->learned.count == 1) {
        backtrack(s, 0);
        return imply(s, literals[0], BY_DECISION, 0);
    }
    assert(level_of(s, literals[1]) < s->level);
    int glue = stamp_levels(s);
    backtrack(s, level_of(s, literals[1]));
    return imply(s, literals[0], BY_CLAUSE, clause_add(s, &s->learned, glue));
}
