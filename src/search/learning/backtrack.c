#include "search/learning/backtrack.h"

#include "search/learning/activity.h"
#include "search/learning/loops.h"
#include "search/learning/quotas.h"
#include "search/learning/stored.h"
#include "search/learning/total.h"

void backtrack(solver *s, int level) {
    if (level >= s->level)
        return;
    assert(level >= 0 && s->propagated <= s->trail_size);
    int kept = s->level_start[level + 1];
    for (int position = s->trail_size - 1; position >= kept; position--) {
        int literal = s->trail[position], var = var_of(literal);
        if (position < s->propagated)
            quotas_undo(s, literal);
        if (s->limits && position < s->propagated)
            total_undo(s, literal);
        s->value[literal] = s->value[negated(literal)] = 0;
        s->phase[var] = literal & 1;
        if (!s->heap_index[var])
            activity_insert(s, var);
    }
    s->trail_size = kept;
    s->propagated = MIN(s->propagated, kept);
    s->level = level;
    s->head = level < s->head_level ? 0 : s->head;
    loops_undo(s);
    stored_undo(s);
}
