/* Moves that take up a stretch of the candidate and lay it anew, where flips would have to climb
 * too high. Each tries a few ways, takes the cheapest whatever it costs, and returns its work in
 * flips. */
#ifndef GW_SEARCH_LOCAL_KICK_H
#define GW_SEARCH_LOCAL_KICK_H

#include "search/local/candidate.h"

/* For a line that stays wrong: cuts short a trip away from it, or leads the path into it. */
int kick_line(candidate *r, int line);
/* For a violation that stays: through the required cell, or past the closed step. */
int kick_cell(candidate *r, int cell);

#endif
