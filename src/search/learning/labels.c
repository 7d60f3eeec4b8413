#include "search/learning/labels.h"

#include "search/learning/free_ends.h"
#include "search/learning/segments.h"
#include "search/learning/stored.h"

typedef struct label_list {
    const int *begin, *end;
} label_list;

static label_list labels_at(const solver *s, int chain, int cell) {
    const int *from = s->labels_from[chain];
    return from ? (label_list){s->cell_labels + from[cell], s->cell_labels + from[cell + 1]}
                : (label_list){NULL, NULL};
}

static bool needs_label(solver *s, int chain, int cell) {
    label_list list = labels_at(s, chain, cell);
    int unvisited = negated(literal_of(cell, VAR_CELL)), open = NEVER;
    if (s->value[unvisited] > 0)
        return true;
    if (!s->value[unvisited])
        open = unvisited;
    for (const int *at = list.begin; at < list.end; at++) {
        if (s->value[*at] > 0 || (!s->value[*at] && open))
            return true;
        open = s->value[*at] ? open : *at;
    }
    int first = s->stored.count;
    open = open ? open : unvisited;
    if (open != unvisited)
        ints_push(s->job, &s->stored, unvisited);
    for (const int *at = list.begin; at < list.end; at++)
        if (*at != open)
            ints_push(s->job, &s->stored, *at);
    return imply(s, open, BY_STORED, stored_close(s, first));
}

static bool refute_labels(solver *s, label_list list, int cause) {
    for (const int *at = list.begin; at < list.end; at++)
        if (*at != cause && !imply(s, negated(*at), BY_LITERAL, cause))
            return false;
    return true;
}

static bool carry(solver *s, int literal, int direction) {
    const label *label = label_of(s, literal);
    return label->is_stop ||
           enforce(s, negated(literal), negated(side_literal(s, label->cell, direction)),
                   label->beside[BEFORE][direction], label->beside[AFTER][direction]);
}

/* The label needs this many of its neighbours `beside`. With `may_end`, an end counts as one. */
static bool lean_on(solver *s, int literal, const int *beside, int needed, bool may_end) {
    int cell = label_of(s, literal)->cell, closed[END_SIDE + 2], count = 0;
    int spare = END_SIDE + 1 - needed;
    unsigned open = 0;
    for (int side = 0; side <= END_SIDE; side++) {
        int step = side < END_SIDE || may_end ? side_literal(s, cell, side) : NEVER;
        int next = side < END_SIDE ? beside[side] : ALWAYS;
        if (s->value[step] >= 0 && s->value[next] >= 0)
            open |= 1U << side;
        else
            closed[count++] = next == NEVER || s->value[step] >= 0 ? next : step;
    }
    if (count > spare)
        return imply_from(s, negated(literal), closed, count);
    closed[count] = negated(literal);
    for (; count == spare && s->value[literal] > 0 && open; open &= open - 1) {
        int side = first_direction(open);
        if (!imply_from(s, side_literal(s, cell, side), closed, count + 1) ||
            (side < END_SIDE && !imply_from(s, beside[side], closed, count + 1)))
            return false;
    }
    return true;
}

static bool has_neighbour(const solver *s, const label *label, int which) {
    int all_ruled_out = -1; /* only a false value has the sign bit, so | and & need no branch */
    for (int direction = 0; direction < DIRECTIONS; direction++)
        all_ruled_out &= s->value[label->beside[which][direction]] |
                         s->value[side_literal(s, label->cell, direction)];
    return all_ruled_out >= 0;
}

static bool support_from(solver *s, int literal, int which) {
    const label *label = label_of(s, literal);
    if (s->value[literal] < 0)
        return true;
    if (label->offset == UNCOUNTED)
        return which == AFTER ||
               lean_on(s, literal, label->beside[BEFORE], 2 - label->is_stop, label->may_end);
    int last = which == BEFORE ? 0 : s->board->chains[label->chain].segments[label->segment].most;
    if (label->offset != last)
        return (!s->value[literal] && has_neighbour(s, label, which)) ||
               lean_on(s, literal, label->beside[which], 1, false);
    return !label->may_end || lean_on(s, literal, label->beside[which], 1, true);
}

static bool support(solver *s, int literal) {
    return support_from(s, literal, BEFORE) && support_from(s, literal, AFTER);
}

static bool label_gained(solver *s, int literal) {
    const label *label = label_of(s, literal);
    if (!label->is_stop && !(imply(s, literal_of(label->cell, VAR_CELL), BY_LITERAL, literal) &&
                             refute_labels(s, labels_at(s, label->chain, label->cell), literal)))
        return false;
    for (int direction = 0; direction < DIRECTIONS; direction++)
        if (!carry(s, literal, direction))
            return false;
    return support(s, literal);
}

static bool label_lost(solver *s, const label *label) {
    bool counted = label->offset != UNCOUNTED;
    for (int direction = 0; direction < DIRECTIONS; direction++) {
        if (s->value[side_literal(s, label->cell, direction)] < 0)
            continue;
        for (int which = BEFORE; which <= AFTER; which++) {
            int next = label->beside[which][direction];
            if (s->value[next] >= 0 && !(carry(s, next, opposite(direction)) &&
                                         support_from(s, next, counted ? !which : BEFORE)))
                return false;
        }
    }
    return needs_label(s, label->chain, label->cell) &&
           (!label->may_end || labels_follow_end(s, label->cell));
}

bool label_propagate(solver *s, int literal) {
    return literal & 1 ? label_lost(s, label_of(s, literal)) : label_gained(s, literal);
}

static bool follow_side(solver *s, int cell, int side, bool taken) {
    for (int chain = 0; chain < CHAINS; chain++) {
        label_list list = labels_at(s, chain, cell);
        for (const int *at = list.begin; at < list.end; at++)
            if (s->value[*at] >= 0 && !(taken ? carry(s, *at, side) : support(s, *at)))
                return false;
    }
    return true;
}

bool labels_follow_cell(solver *s, int literal) {
    int cell = cell_of(literal), kind = kind_of(literal);
    bool on = !(literal & 1);
    if (kind == VAR_END)
        return on || !s->has_free_end || follow_side(s, cell, END_SIDE, false);
    if (kind != VAR_CELL) {
        int direction = kind == VAR_RIGHT ? RIGHT : DOWN;
        return follow_side(s, cell, direction, on) &&
               follow_side(s, step_target(s, literal), opposite(direction), on);
    }
    for (int chain = 0; chain < CHAINS; chain++)
        if (s->labels_from[chain] && !(on ? needs_label(s, chain, cell)
                                          : refute_labels(s, labels_at(s, chain, cell), literal)))
            return false;
    return true;
}

bool labels_follow_end(solver *s, int cell) {
    const board *board = s->board;
    int first = first_literal(s, cell), end = end_literal(s, cell);
    for (int chain = 0; chain < CHAINS && s->value[end] >= 0; chain++) {
        int count = board->chains[chain].count;
        if (count && !board->start &&
            !enforce(s, negated(first), find_label(s, chain, cell, 0, 0), NEVER, NEVER))
            return false;
        if (count && !board->goal &&
            !enforce(s, negated(end), first,
                     find_label(s, chain, cell, count - 1,
                                board->chains[chain].segments[count - 1].most),
                     NEVER))
            return false;
    }
    return true;
}

/* No step joins two cells without a segment in common. */
static bool part_strangers(solver *s, int chain, int cell, int direction) {
    label_list list = labels_at(s, chain, cell);
    for (const int *at = list.begin; at < list.end; at++)
        if (label_of(s, *at)->beside[BEFORE][direction] ||
            label_of(s, *at)->beside[AFTER][direction])
            return true;
    return imply(s, negated(side_literal(s, cell, direction)), BY_DECISION, 0);
}

bool labels_begin(solver *s) {
    for (int chain = 0; chain < CHAINS; chain++)
        for (int cell = 0; s->labels_from[chain] && cell < s->board->size; cell++)
            if (s->board->open[cell] &&
                !(part_strangers(s, chain, cell, RIGHT) && part_strangers(s, chain, cell, DOWN) &&
                  (!s->has_free_end || labels_follow_end(s, cell))))
                return false;
    for (int i = 0; i < s->label_count && job_running_at(s->job, (uint64_t)i); i++)
        if (!support(s, literal_of_label(s, i)))
            return false;
    return true;
}
