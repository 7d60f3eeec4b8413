#include "search/learning/stored.h"

int stored_close(solver *s, int first) {
    ints_push(s->job, &s->stored, s->stored.count - first);
    ints_push(s->job, &s->stored, s->trail_size);
    return s->stored.count - 2;
}

bool imply_from(solver *s, int literal, const int *others, int count) {
    ints *stored = &s->stored;
    int first = stored->count;
    if (s->value[literal] > 0 || !ints_reserve(s->job, stored, count + 2))
        return true;
    for (int i = 0; i < count; i++)
        if (others[i] != NEVER)
            stored->items[stored->count++] = others[i];
    return imply(s, literal, BY_STORED, stored_close(s, first));
}

void stored_undo(solver *s) {
    ints *stored = &s->stored;
    while (!job_failed(s->job) && stored->count > 0 &&
           stored->items[stored->count - 1] >= s->trail_size)
        stored->count -= stored->items[stored->count - 2] + 2;
}

void stored_explain(solver *s, int literal, assignment why) {
    (void)literal;
    for (int i = why.detail - s->stored.items[why.detail]; i < why.detail; i++)
        because(s, negated(s->stored.items[i]));
}

void literal_explain(solver *s, int literal, assignment why) {
    (void)literal;
    because(s, why.detail);
}
