#include "search/learning/quotas.h"

/* No more members may take `sign`, so the open ones take the other. */
static void saturate(solver *s, int index, int sign) {
    const quota *q = &s->quotas[index];
    const int *members = s->quota_members.items + q->first;
    for (int i = 0; i < q->size; i++)
        if (!s->value[members[i]])
            imply(s, members[i] + !sign, BY_QUOTA, index);
}

bool quota_add(solver *s, int least, int most) {
    const quota *last = &s->quotas[s->quota_count - 1];
    int first = last->first + last->size, size = s->quota_members.count - first;
    if (most < MAX(least, 0) || least > size)
        return false;
    if (least <= 0 && most >= size) {
        s->quota_members.count = first;
        return true;
    }
    int index = s->quota_count++;
    s->quotas[index] = (quota){{most, size - least}, least, most, first, size};
    for (int i = 0; i < size; i++) {
        int *list = s->quotas_of[var_of(s->quota_members.items[first + i])], slot = 0;
        while (list[slot])
            slot++;
        assert(slot + 1 < QUOTAS_PER_VAR);
        list[slot] = index;
    }
    for (int sign = 0; sign < 2; sign++)
        if (s->quotas[index].spare[sign] == 0)
            saturate(s, index, sign);
    return true;
}

/* Counts the literal in all of its quotas even after a conflict, so that undoing it is simple. */
bool quotas_propagate(solver *s, int literal) {
    int sign = literal & 1;
    bool consistent = true;
    for (const int *index = s->quotas_of[var_of(literal)]; *index; index++) {
        quota *q = &s->quotas[*index];
        if (--q->spare[sign] > 0 || !consistent)
            continue;
        if (q->spare[sign] < 0)
            consistent = imply(s, negated(literal), BY_QUOTA, *index);
        else
            saturate(s, *index, sign);
    }
    return consistent;
}

void quotas_undo(solver *s, int literal) {
    for (const int *index = s->quotas_of[var_of(literal)]; *index; index++)
        s->quotas[*index].spare[literal & 1]++;
}

void quota_explain(solver *s, int literal, assignment why) {
    const quota *q = &s->quotas[why.detail];
    const int *members = s->quota_members.items + q->first;
    int sign = !(literal & 1), needed = sign ? q->size - q->least : q->most;
    for (int i = 0; i < q->size && needed > 0; i++) {
        int member = members[i] + sign;
        if (member != negated(literal) && true_before(s, member, why.position)) {
            because(s, member);
            needed--;
        }
    }
}
