/* Beam search: a sweep that keeps only the most promising states at each cell. It finds
 * paths that keep apart and meet counts. Those are too rigid for local moves, and nearly unique. */
#ifndef GW_SEARCH_BEAM_BEAM_H
#define GW_SEARCH_BEAM_BEAM_H

#include "instance/route.h"

bool beam_suits(const board *board);

/* One sweep with about `width` states. Each `attempt` takes the board from another side. */
bool beam_search(job *job, const board *board, int attempt, uint64_t width, route *found);

#endif
