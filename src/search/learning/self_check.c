#include "search/learning/self_check.h"

#include "search/learning/bends.h"
#include "search/learning/free_ends.h"
#include "search/learning/segments.h"

static void set_value(int8_t *value, int literal, bool truth) {
    value[literal] = truth ? 1 : -1;
    value[negated(literal)] = truth ? -1 : 1;
}

static void set_labels(const solver *s, const route *route, int kind, int8_t *value) {
    const chain *chain = &s->board->chains[kind];
    walk w = walk_along(s->board, route);
    int segment = 0, begun = 0;
    do {
        set_value(value, find_label(s, kind, w.cell, segment, w.steps - begun), true);
        if (w.cell == chain->segments[segment].to && segment + 1 < chain->count) {
            set_value(value, find_label(s, kind, w.cell, ++segment, 0), true);
            begun = w.steps;
        }
    } while (walk_on(&w));
    set_value(value, NEVER, false); /* a near miss may have had no such label */
}

static void set_bends(const solver *s, int cell, int8_t *value) {
    unsigned shape = 0;
    for (int direction = 0; direction < DIRECTIONS; direction++)
        shape |= (unsigned)(value[side_literal(s, cell, direction)] > 0) << direction;
    set_value(value, turn_literal(s, cell), TURN_SHAPES >> shape & 1);
    set_value(value, straight_literal(s, cell), STRAIGHT_SHAPES >> shape & 1);
}

void values_of_route(const solver *s, const route *route, int8_t *value) {
    const board *board = s->board;
    for (int var = 0; var < s->vars; var++)
        set_value(value, 2 * var, false);
    walk w = walk_along(board, route);
    int first = w.cell;
    set_value(value, literal_of(first, VAR_CELL), true);
    while (walk_on(&w)) {
        set_value(value, side_literal(s, w.from, w.direction), true);
        set_value(value, literal_of(w.cell, VAR_CELL), true);
    }
    for (int chain = 0; chain < CHAINS; chain++)
        if (board->chains[chain].count)
            set_labels(s, route, chain, value);
    if (s->has_free_end) {
        set_value(value, end_literal(s, first), true);
        set_value(value, end_literal(s, w.cell), true);
        set_value(value, first_literal(s, first), true);
    }
    for (int cell = 0; cell < board->size && s->bend_vars; cell++)
        if (s->has_bends[cell])
            set_bends(s, cell, value);
    bool inside = false;
    for (int cell = 0; cell < board->size && !s->has_free_end; cell++) {
        int down = literal_of(cell, VAR_DOWN);
        inside ^= (value[down] > 0) != s->on_reference[var_of(down)];
        set_value(value, literal_of(cell, VAR_FACE), inside);
    }
}

void check_clause(solver *s, int literal, const int *others, int count) {
    bool holds = s->known[literal] > 0, forcing = true;
    for (int i = 0; i < count; i++) {
        holds |= s->known[others[i]] > 0;
        forcing &= s->value[others[i]] < 0;
    }
    job_count(s->job, COUNTER_SELF_CHECKS, 1);
    if (!holds || !forcing)
        job_fail(s->job, GW_INTERNAL_ERROR,
                 holds ? N_("the search derived a clause that forces nothing")
                       : N_("the search derived a clause that excludes a known solution"));
}
