#include "search/learning/quotas.h"

enum { TRUE_ONES, FALSE_ONES }; /* a member ^ one of these is the literal that it counts */

/* No more members may be of this kind, so the open ones are of the other. */
static void saturate(solver *s, int index, int kind) {
    const cardinality *q = &s->quotas[index];
    const int *members = s->quota_members.items + q->first;
    assert(q->spare[kind] == 0);
    for (int i = 0; i < q->size; i++)
        if (!s->value[members[i]])
            imply(s, negated(members[i] ^ kind), BY_QUOTA, 2 * index + kind);
}

bool quota_add(solver *s, int least, int most) {
    const cardinality *last = s->quota_count ? &s->quotas[s->quota_count - 1] : NULL;
    int first = last ? last->first + last->size : 0, size = s->quota_members.count - first;
    if (most < MAX(least, 0) || least > size)
        return false;
    if (least <= 0 && most >= size) {
        s->quota_members.count = first;
        return true;
    }
    if (s->quota_count == s->quota_capacity) {
        s->quota_capacity += s->quota_capacity + s->board->quota_count + 64;
        cardinality *larger =
            job_resize(s->job, s->quotas, (size_t)s->quota_capacity, sizeof *larger);
        if (!larger)
            return false;
        s->quotas = larger;
    }
    assert(s->quotas);
    int index = s->quota_count++;
    s->quotas[index] = (cardinality){{most, size - least}, least, most, first, size};
    for (int kind = TRUE_ONES; kind <= FALSE_ONES; kind++)
        if (s->quotas[index].spare[kind] == 0)
            saturate(s, index, kind);
    return true;
}

/* A counting sort of the members by their variables. */
bool quotas_index(solver *s) {
    const int *members = s->quota_members.items;
    int *from = s->occurs_from = NEW_ARRAY(s->job, int, s->vars + 1);
    s->occurrences = NEW_ARRAY(s->job, int, s->quota_members.count);
    if (job_failed(s->job))
        return false;
    for (int i = 0; i < s->quota_members.count; i++) {
        assert(!true_before(s, members[i], s->propagated) &&
               !true_before(s, negated(members[i]), s->propagated));
        from[var_of(members[i])]++;
    }
    for (int var = 0; var < s->vars; var++)
        from[var + 1] += from[var];
    for (int index = s->quota_count - 1; index >= 0; index--)
        for (int i = s->quotas[index].first, left = s->quotas[index].size; left > 0; i++, left--)
            s->occurrences[--from[var_of(members[i])]] = 2 * index + is_negative(members[i]);
    return true;
}

/* Counts the literal in all of its quotas even after a conflict, which keeps the invariant. */
bool quotas_propagate(solver *s, int literal) {
    const int *from = s->occurs_from + var_of(literal);
    bool consistent = true;
    for (const int *at = s->occurrences + from[0], *end = s->occurrences + from[1]; at < end;
         at++) {
        int index = *at >> 1, kind = is_negative(*at ^ literal);
        int spare = --s->quotas[index].spare[kind];
        if (spare > 0 || !consistent)
            continue;
        if (spare < 0)
            consistent = imply(s, negated(literal), BY_QUOTA, 2 * index + kind);
        else
            saturate(s, index, kind);
    }
    return consistent;
}

void quotas_undo(solver *s, int literal) {
    const int *from = s->occurs_from + var_of(literal);
    for (const int *at = s->occurrences + from[0], *end = s->occurrences + from[1]; at < end; at++)
        s->quotas[*at >> 1].spare[is_negative(*at ^ literal)]++;
}

void quota_explain(solver *s, int literal, assignment why) {
    const cardinality *q = &s->quotas[why.detail >> 1];
    const int *members = s->quota_members.items + q->first;
    int kind = why.detail & 1, needed = kind == TRUE_ONES ? q->most : q->size - q->least;
    for (int i = 0; i < q->size && needed > 0; i++) {
        int counted = members[i] ^ kind;
        if (counted != negated(literal) && true_before(s, counted, why.position)) {
            because(s, counted);
            needed--;
        }
    }
    assert(needed == 0);
}
