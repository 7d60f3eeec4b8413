/* Closes in on the longest or shortest path from both sides: polishing improves the path, and a
 * matching and a priced sweep of the whole board bound it. */
#ifndef GW_SEARCH_EXTREME_SQUEEZE_H
#define GW_SEARCH_EXTREME_SQUEEZE_H

#include "instance/incumbent.h"

typedef struct squeezer squeezer;

/* For a board with no features beyond a network's. Lives in the job's memory; NULL on failure. */
squeezer *squeezer_new(job *job, incumbent *incumbent);
void squeeze(squeezer *s, double effort);

#endif
