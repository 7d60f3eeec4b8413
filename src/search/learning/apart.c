#include "search/learning/apart.h"

#include "search/learning/stored.h"

static int unvisited(int cell) {
    return negated(literal_of(cell, VAR_CELL));
}

static bool keep_side(solver *s, int cell, int direction) {
    return enforce(s, unvisited(cell), unvisited(cell + s->board->step[direction]),
                   side_literal(s, cell, direction), NEVER);
}

/* No 2x2 square is a chessboard. With `on`, the pattern in which this cell is visited. */
static bool keep_corner(solver *s, int cell, int direction, bool on) {
    int ahead = cell + s->board->step[direction], aside = s->board->step[turned(direction, 1)];
    return enforce(s, unvisited(cell) ^ !on, unvisited(ahead + aside) ^ !on, unvisited(ahead) ^ on,
                   unvisited(cell + aside) ^ on);
}

bool apart_propagate(solver *s, int literal) {
    int cell = cell_of(literal), kind = kind_of(literal);
    bool on = !(literal & 1), corners = board_has(s->board, FEATURE_APART_CORNERS);
    if (kind != VAR_CELL)
        return on || kind == VAR_FACE || keep_side(s, cell, kind == VAR_RIGHT ? RIGHT : DOWN);
    for (int direction = 0; direction < DIRECTIONS; direction++)
        if ((on && !keep_side(s, cell, direction)) ||
            (corners && !keep_corner(s, cell, direction, on)))
            return false;
    return true;
}
