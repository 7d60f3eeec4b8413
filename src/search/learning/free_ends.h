/* Ends that are not given. An end is a fifth side of its cell, and a quota says that exactly two
 * cells are ends. Where the path also has a direction that no fixed end settles, each cell has one
 * more variable: whether it is the first.
 *
 * Invariant: after propagation, a first cell is an end. */
#ifndef GW_SEARCH_LEARNING_FREE_ENDS_H
#define GW_SEARCH_LEARNING_FREE_ENDS_H

#include "search/learning/state.h"

static inline int end_literal(const solver *s, int cell) {
    if (s->has_free_end)
        return literal_of(cell, VAR_END);
    return board_is_end(s->board, cell) ? ALWAYS : NEVER;
}

/* Whether the path may be spelt from this cell on. */
static inline int first_literal(const solver *s, int cell) {
    if (s->first_vars)
        return 2 * (s->first_vars + cell);
    if (s->board->start)
        return cell == s->board->start ? ALWAYS : NEVER;
    if (cell == s->board->goal)
        return NEVER;
    return literal_of(cell, s->is_loop ? VAR_CELL : VAR_END);
}

/* False means that the rules conflict. */
bool free_ends_encode(solver *s);
/* After a change to a cell's end, first or step variables. */
bool free_ends_propagate(solver *s, int cell);

#endif
