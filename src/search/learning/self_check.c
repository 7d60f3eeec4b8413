/* Holds the solver's reasoning against a known solution, which no sound clause can exclude. */
#include "search/learning/state.h"

static void set_value(int8_t *value, int literal, bool truth) {
    value[literal] = truth ? 1 : -1;
    value[negated(literal)] = truth ? -1 : 1;
}

void values_of_route(const solver *s, const route *route, int8_t *value) {
    const board *board = s->board;
    for (int var = 0; var < s->vars; var++)
        set_value(value, 2 * var, false);
    int cell = board->start;
    set_value(value, literal_of(cell, VAR_CELL), true);
    for (int step = 0; step < route->steps; step++) {
        int direction = direction_of(route->moves[step]);
        set_value(value, side_literal(s, cell, direction), true);
        cell += board->step[direction];
        set_value(value, literal_of(cell, VAR_CELL), true);
    }
    bool inside = false;
    for (cell = 0; cell < board->size; cell++) {
        int down = literal_of(cell, VAR_DOWN);
        inside ^= (value[down] > 0) != s->on_reference[var_of(down)];
        set_value(value, literal_of(cell, VAR_FACE), inside);
    }
}

void solver_check_against(solver *s, const route *solution) {
    s->known = NEW_ARRAY(s->job, int8_t, 2 * s->vars);
    if (s->known)
        values_of_route(s, solution, s->known);
}

void check_clause(solver *s, int literal, const int *others, int count) {
    bool holds = s->known[literal] > 0, forcing = true;
    for (int i = 0; i < count; i++) {
        holds |= s->known[others[i]] > 0;
        forcing &= s->value[others[i]] < 0;
    }
    job_count(s->job, COUNTER_SELF_CHECKS, 1);
    if (!holds || !forcing)
        job_fail(s->job, GW_INTERNAL_ERROR, "the search derived a clause that %s",
                 holds ? "forces nothing" : "excludes a known solution");
}
