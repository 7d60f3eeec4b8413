#include "search/learning/degree.h"

static int degree_of(const solver *s, int cell) {
    return 2 - (board_is_end(s->board, cell) && !s->has_free_end);
}

static int sides_of(const solver *s) {
    return DIRECTIONS + s->has_free_end;
}

static bool settle_open_sides(solver *s, int cell, bool taken) {
    for (int direction = 0; direction < sides_of(s); direction++) {
        int side = side_literal(s, cell, direction);
        if (!s->value[side])
            imply(s, side + !taken, BY_DEGREE, cell);
    }
    return true;
}

static bool refute_a_step(solver *s, int cell) {
    int direction = 0;
    while (s->value[side_literal(s, cell, direction)] <= 0)
        direction++;
    return imply(s, negated(side_literal(s, cell, direction)), BY_DEGREE, cell);
}

bool degree_propagate(solver *s, int cell) {
    int visited = literal_of(cell, VAR_CELL), degree = degree_of(s, cell), taken = 0, possible = 0;
    for (int direction = 0; direction < DIRECTIONS; direction++) {
        int8_t value = s->value[visited + s->side_offset[direction]];
        taken += value > 0;
        possible += value >= 0;
    }
    if (s->has_free_end) {
        taken += s->value[literal_of(cell, VAR_END)] > 0;
        possible += s->value[literal_of(cell, VAR_END)] >= 0;
    }
    if (taken > degree)
        return refute_a_step(s, cell);
    if (taken > 0 && !imply(s, visited, BY_DEGREE, cell))
        return false;
    if (possible < degree && !imply(s, negated(visited), BY_DEGREE, cell))
        return false;
    if (taken == possible)
        return true;
    if (taken == degree || s->value[visited] < 0)
        return settle_open_sides(s, cell, false);
    return possible > degree || !s->value[visited] || settle_open_sides(s, cell, true);
}

/* Cites `count` other sides of the cell that were taken, or closed, before. */
static void cite_sides(solver *s, int literal, assignment why, bool taken, int count) {
    for (int direction = 0; direction < sides_of(s) && count > 0; direction++) {
        int side = side_literal(s, why.detail, direction) + !taken;
        if (var_of(side) != var_of(literal) && true_before(s, side, why.position)) {
            because(s, side);
            count--;
        }
    }
}

void degree_explain(solver *s, int literal, assignment why) {
    int visited = literal_of(why.detail, VAR_CELL), degree = degree_of(s, why.detail);
    if (literal == visited) {
        cite_sides(s, literal, why, true, 1);
    } else if (literal == negated(visited)) {
        cite_sides(s, literal, why, false, sides_of(s) - degree + 1);
    } else if (!(literal & 1)) {
        because(s, visited);
        cite_sides(s, literal, why, false, sides_of(s) - degree);
    } else if (true_before(s, negated(visited), why.position)) {
        because(s, negated(visited));
    } else {
        cite_sides(s, literal, why, true, degree);
    }
}
