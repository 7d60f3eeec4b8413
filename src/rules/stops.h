/* What waypoints and numbered cells share: both cut the path into a chain of segments. */
#ifndef GW_RULES_STOPS_H
#define GW_RULES_STOPS_H

#include "rules/compiler.h"

void require_stops(compiler *c, const stop_list *stops);

/* Builds the board's chain from stops in rising order. Each segment gets the fewest steps that the
 * board allows it, and the most that the others leave. Fails with GW_NONE and the reason. */
bool build_chain(compiler *c, const stop *stops, size_t count, const char *reason, chain *chain);

#endif
