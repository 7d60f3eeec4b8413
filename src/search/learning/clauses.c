#include "search/learning/clauses.h"

#include <string.h>

/* A clause is a run of ints in `clauses`, and is named by where it starts. Its glue is the number
 * of decision levels that it spanned: the fewer, the more useful it tends to be. */
enum { SIZE, GLUE, USED, LITERALS };
enum { GLUE_CLASSES = 64, KEPT_GLUE = 2 }; /* clauses up to that glue stay for good */

static void watch(solver *s, int literal, int clause, int other) {
    ints *list = &s->watches[literal];
    if (ints_reserve(s->job, list, 2)) {
        list->items[list->count++] = clause;
        list->items[list->count++] = other;
    }
}

static void watch_clause(solver *s, int clause) {
    const int *literals = s->clauses.items + clause + LITERALS;
    watch(s, literals[0], clause, literals[1]);
    watch(s, literals[1], clause, literals[0]);
}

int clause_add(solver *s, const ints *literals, int glue) {
    int clause = s->clauses.count;
    if (!ints_reserve(s->job, &s->clauses, LITERALS + literals->count))
        return 0;
    int *words = s->clauses.items + clause;
    words[SIZE] = literals->count;
    words[GLUE] = glue;
    words[USED] = 0;
    memcpy(words + LITERALS, literals->items, (size_t)literals->count * sizeof(int));
    s->clauses.count += LITERALS + literals->count;
    watch_clause(s, clause);
    return clause;
}

/* Moves the second watch, which is false, to a literal that is not. */
static bool move_watch(solver *s, int clause) {
    int *literals = s->clauses.items + clause + LITERALS, size = s->clauses.items[clause + SIZE];
    for (int i = 2; i < size; i++) {
        int candidate = literals[i];
        if (s->value[candidate] >= 0) {
            literals[i] = literals[1];
            literals[1] = candidate;
            watch(s, candidate, clause, literals[0]);
            return true;
        }
    }
    return false;
}

bool clauses_propagate(solver *s, int literal) {
    int falsified = negated(literal), kept = 0;
    ints *list = &s->watches[falsified];
    int *pairs = list->items, count = list->count;
    const int8_t *value = s->value;
    bool consistent = true;
    for (int i = 0; i < count; i += 2) {
        int clause = pairs[i], other = pairs[i + 1];
        if (value[other] <= 0 && consistent) {
            int *literals = s->clauses.items + clause + LITERALS;
            assert(literals[0] == falsified || literals[1] == falsified);
            other = literals[0] ^ literals[1] ^ falsified;
            if (value[other] <= 0) {
                literals[0] = other;
                literals[1] = falsified;
                if (move_watch(s, clause))
                    continue;
                consistent = imply(s, other, BY_CLAUSE, clause);
            }
        }
        pairs[kept++] = clause;
        pairs[kept++] = other;
    }
    list->count = kept;
    return consistent;
}

void clause_explain(solver *s, int literal, assignment why) {
    int *words = s->clauses.items + why.detail;
    words[USED] = 1;
    if (!ints_reserve(s->job, &s->reasons, words[SIZE]))
        return;
    for (int i = 0; i < words[SIZE]; i++)
        if (words[LITERALS + i] != literal)
            s->reasons.items[s->reasons.count++] = words[LITERALS + i];
}

static int worth_class(const int *words) {
    return MIN(words[GLUE] * (words[USED] ? 1 : 2), GLUE_CLASSES - 1);
}

/* The worst class among the better half of the clauses, and how many of it to drop. */
static int find_cutoff(const ints *clauses, int *excess) {
    int in_class[GLUE_CLASSES] = {0}, total = 0, cutoff = 0;
    for (int at = 0; at < clauses->count; at += LITERALS + clauses->items[at + SIZE], total++)
        in_class[worth_class(clauses->items + at)]++;
    int kept = in_class[0];
    while (kept < total / 2)
        kept += in_class[++cutoff];
    *excess = kept - total / 2;
    return cutoff;
}

/* Copies a clause down without its false literals. Returns its new size, or 0 if it is true. */
static int simplify_into(const solver *s, const int *words, int *copy) {
    int size = words[SIZE], glue = words[GLUE], kept = 0;
    for (int i = 0; i < size; i++) {
        int literal = words[LITERALS + i];
        if (s->value[literal] > 0)
            return 0;
        if (s->value[literal] == 0)
            copy[LITERALS + kept++] = literal;
    }
    copy[SIZE] = kept;
    copy[GLUE] = glue;
    copy[USED] = 0;
    return kept;
}

/* Runs at level 0 with everything propagated, where no clause is needed as a reason. */
void clauses_reduce(solver *s) {
    assert(s->level == 0);
    int excess = 0, cutoff = find_cutoff(&s->clauses, &excess), end = s->clauses.count;
    int *items = s->clauses.items;
    for (int at = 0; at < end; at += LITERALS + items[at + SIZE])
        s->watches[items[at + LITERALS]].count = s->watches[items[at + LITERALS + 1]].count = 0;
    s->clauses.count = 0;
    for (int at = 0, next; at < end; at = next) {
        next = at + LITERALS + items[at + SIZE];
        int class = worth_class(items + at);
        if (items[at + GLUE] > KEPT_GLUE && (class > cutoff || (class == cutoff && excess-- > 0)))
            continue;
        int size = simplify_into(s, items + at, items + s->clauses.count);
        if (size >= 2) {
            watch_clause(s, s->clauses.count);
            s->clauses.count += LITERALS + size;
        }
    }
}
