/* Large-neighbourhood search under any rules. The sparse sweep finds the best way to redraw the
 * path within a window, while the rest is held. */
#ifndef GW_SEARCH_GENERAL_WINDOWS_H
#define GW_SEARCH_GENERAL_WINDOWS_H

#include "base/random.h"
#include "instance/incumbent.h"

/* Begin with all zeros. */
typedef struct window_search {
    rng random;
    int growth;    /* of the windows' width */
    int idle;      /* windows since one helped, or they grew */
    double credit; /* effort */
} window_search;

/* The incumbent must have a path. */
void improve_in_windows(job *job, window_search *w, double effort, incumbent *incumbent);

#endif
