/* Variables for "the path turns here" and "it goes straight here", in the cells that need them.
 *
 * A table constraint ties them to the cell's other variables. Each literal allows a set of shapes,
 * and the cell's possible shapes are the intersection of those of its true literals. Invariant:
 * after propagation, a literal that all possible shapes satisfy is true. */
#ifndef GW_SEARCH_LEARNING_BENDS_H
#define GW_SEARCH_LEARNING_BENDS_H

#include "search/learning/state.h"

static inline bool is_bend(const solver *s, int literal) {
    return s->bend_vars && var_of(literal) >= s->bend_vars && var_of(literal) < s->label_vars;
}

static inline int turn_literal(const solver *s, int cell) {
    return 2 * (s->bend_vars + 2 * cell);
}

static inline int straight_literal(const solver *s, int cell) {
    return turn_literal(s, cell) + 2;
}

/* Adds the variables, if the board's rules speak of any. */
bool bends_lay_out(solver *s);
/* The literal of a fact. */
int literal_of_member(const solver *s, member member);

/* After any literal that is not a label or a first cell's. */
bool bends_propagate(solver *s, int literal);
void bend_explain(solver *s, int literal, assignment why);

#endif
