#include "search/learning/activity.h"

#include "search/learning/segments.h"

static const double PLAIN_DECAY = 0.85, DECAY = 0.9, RESCALE_ABOVE = 1e100;
/* Faces and labels serve better in clauses than as decisions. A label passes its share on to the
 * steps of its cell. */
static const double FACE_WEIGHT = 0.5, LABEL_WEIGHT = 0.1;

static void place(solver *s, int var, int index) {
    s->heap[index] = var;
    s->heap_index[var] = index;
}

static void sift_up(solver *s, int var, int index) {
    for (; index > 1 && s->activity[s->heap[index / 2]] < s->activity[var]; index /= 2)
        place(s, s->heap[index / 2], index);
    place(s, var, index);
}

static int pop_most_active(solver *s) {
    int top = s->heap[1], last = s->heap[s->heap_size--], index = 1;
    for (int child = 2; child <= s->heap_size; index = child, child *= 2) {
        child +=
            child < s->heap_size && s->activity[s->heap[child + 1]] > s->activity[s->heap[child]];
        if (s->activity[s->heap[child]] <= s->activity[last])
            break;
        place(s, s->heap[child], index);
    }
    place(s, last, index);
    s->heap_index[top] = 0;
    return top;
}

void activity_insert(solver *s, int var) {
    sift_up(s, var, ++s->heap_size);
}

static void raise_by(solver *s, int var, double weight) {
    s->activity[var] += s->bump * weight;
    if (s->heap_index[var])
        sift_up(s, var, s->heap_index[var]);
}

void activity_bump(solver *s, int var) {
    if (var < s->label_vars) {
        raise_by(s, var,
                 var < s->cell_vars && kind_of(2 * var) == VAR_FACE && !s->has_free_end
                     ? FACE_WEIGHT
                     : 1);
        return;
    }
    for (int direction = 0; direction < DIRECTIONS; direction++)
        raise_by(s, var_of(side_literal(s, label_of(s, 2 * var)->cell, direction)), LABEL_WEIGHT);
}

void activity_decay(solver *s) {
    s->bump /= s->is_plain ? PLAIN_DECAY : DECAY;
    if (s->bump < RESCALE_ABOVE)
        return;
    for (int var = 0; var < s->vars; var++)
        s->activity[var] /= RESCALE_ABOVE;
    s->bump /= RESCALE_ABOVE;
}

int activity_pick(solver *s) {
    while (s->trail_size < s->vars) {
        assert(s->heap_size > 0);
        int var = pop_most_active(s);
        if (!s->value[2 * var])
            return 2 * var + s->phase[var];
    }
    return -1;
}
