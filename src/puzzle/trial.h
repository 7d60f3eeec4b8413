/* Trials as chains of easy deductions. A chain holds pairs of a rule and its subject. */
#ifndef GW_PUZZLE_TRIAL_H
#define GW_PUZZLE_TRIAL_H

#include "puzzle/deduce.h"

/* The deductions that lead from a false fact to a fault, with none to spare. */
void find_chain(deducer *d, int fact, ints *chain);

/* The false fact whose chain is shortest, or -1 if no short trial helps. */
int find_shortest_trial(deducer *d);

#endif
