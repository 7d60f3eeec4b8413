/* Reasons that are written down at once, for propagators that could not find them again.
 *
 * Invariant: they lie in the order of the trail, so backtracking pops them. */
#ifndef GW_SEARCH_LEARNING_STORED_H
#define GW_SEARCH_LEARNING_STORED_H

#include "search/learning/state.h"

/* Closes the reason whose false literals were pushed on `stored` from `first` on. Returns its name,
 * which is the detail of BY_STORED. */
int stored_close(solver *s, int first);
void stored_undo(solver *s);
void stored_explain(solver *s, int literal, assignment why);
void literal_explain(solver *s, int literal, assignment why);

/* Implies a literal because the others are false. */
bool imply_from(solver *s, int literal, const int *others, int count);

/* Propagates the clause "a or b or c or d". Pad it with NEVER. False means a conflict. */
static inline bool enforce(solver *s, int a, int b, int c, int d) {
    const int8_t *value = s->value;
    if (value[a] + value[b] + value[c] + value[d] > -3)
        return true;
    int literals[] = {a, b, c, d}, open = 0;
    for (int i = 1; i < 4; i++)
        open = value[literals[i]] ? open : i;
    int implied = literals[open];
    literals[open] = literals[3];
    return imply_from(s, implied, literals, 3);
}

#endif
