#include "search/learning/in_order.h"

#include "search/learning/free_ends.h"

/* The first of the head's choices that is not refuted, or -1. */
static int direction_from_head(const solver *s) {
    for (int rank = 0; rank < DIRECTIONS; rank++)
        if (!(s->head_entry >> s->order[rank] & 1) &&
            s->value[side_literal(s, s->head, s->order[rank])] >= 0)
            return s->order[rank];
    return -1;
}

int pick_in_order(solver *s) {
    s->head_level = s->level;
    for (int cell = s->board->start; !s->head; cell++) {
        if (cell == s->board->size)
            return -1;
        if (!s->value[first_literal(s, cell)])
            return first_literal(s, cell);
        s->head = s->tail = s->value[first_literal(s, cell)] > 0 ? cell : 0;
        s->head_entry = s->is_loop ? 1U << DOWN : 0; /* a loop heads right */
    }
    for (;;) {
        int end = s->head == s->tail ? NEVER : end_literal(s, s->head),
            direction = direction_from_head(s);
        if (!s->value[end])
            return end;
        if (s->value[end] > 0 || direction < 0)
            return -1;
        if (!s->value[side_literal(s, s->head, direction)])
            return side_literal(s, s->head, direction);
        if (s->head + s->board->step[direction] == s->tail)
            return -1;
        s->head += s->board->step[direction];
        s->head_entry = 1U << opposite(direction);
    }
}
