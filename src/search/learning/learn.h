/* Conflict analysis: resolves back to the first unique implication point, as in Chaff, and then
 * minimises the clause, as in MiniSat.
 *
 * Invariant: every literal of an explanation was true before the literal that it explains. */
#ifndef GW_SEARCH_LEARNING_LEARN_H
#define GW_SEARCH_LEARNING_LEARN_H

#include "search/learning/state.h"

/* Learns a clause and jumps back. False if the conflict needs no decision. */
bool learn_from_conflict(solver *s);

#endif
