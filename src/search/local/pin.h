/* Local search needs two fixed ends. Pinning guesses free ones, or cuts a loop open at one step. */
#ifndef GW_SEARCH_LOCAL_PIN_H
#define GW_SEARCH_LOCAL_PIN_H

#include "instance/route.h"

/* Makes a board whose paths are solutions of the given one, once unpin has respelt them. Returns
 * false if the guess leaves none. It lives in the job's memory. */
bool pin_ends(job *job, const board *board, rng *random, struct board *pinned);

void unpin(job *job, const board *board, const struct board *pinned, route *route);

#endif
