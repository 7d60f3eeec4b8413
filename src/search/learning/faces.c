#include "search/learning/faces.h"

void faces_init(solver *s) {
    const board *board = s->board;
    gw_cell at = board->start_at, goal = board->goal_at;
    while (board_is_pinned(board) && !same_cell(at, goal)) {
        int direction = at.row < goal.row ? DOWN : UP;
        if (at.col != goal.col)
            direction = at.col < goal.col ? RIGHT : LEFT;
        s->on_reference[var_of(side_literal(s, board_index(board, at), direction))] = 1;
        at = cell_towards(at, direction);
    }
}

/* The step and the faces beside it, signed so that an even number of the three is true. */
static inline void parity_triple(const solver *s, int step, int triple[3]) {
    int cell = cell_of(step);
    triple[0] = step + s->on_reference[var_of(step)];
    triple[1] = literal_of(cell, VAR_FACE);
    triple[2] = literal_of(cell - (kind_of(step) == VAR_RIGHT ? s->board->stride : 1), VAR_FACE);
}

static inline bool balance(solver *s, int step) {
    int triple[3];
    parity_triple(s, step, triple);
    int8_t a = s->value[triple[0]], b = s->value[triple[1]], c = s->value[triple[2]];
    if (b && c)
        return imply(s, triple[0] ^ (b == c), BY_FACES, step);
    if (a && (b || c))
        return imply(s, triple[b ? 2 : 1] + (a == b + c), BY_FACES, step);
    return true;
}

bool faces_propagate(solver *s, int literal) {
    int cell = cell_of(literal);
    if (kind_of(literal) != VAR_FACE)
        return balance(s, literal & ~1);
    return balance(s, literal_of(cell, VAR_RIGHT)) && balance(s, literal_of(cell, VAR_DOWN)) &&
           balance(s, literal_of(cell + s->board->stride, VAR_RIGHT)) &&
           balance(s, literal_of(cell + 1, VAR_DOWN));
}

void faces_explain(solver *s, int literal, assignment why) {
    int triple[3];
    parity_triple(s, why.detail, triple);
    for (int i = 0; i < 3; i++)
        if (var_of(triple[i]) != var_of(literal))
            because(s, triple[i] ^ (s->value[triple[i]] < 0));
}
