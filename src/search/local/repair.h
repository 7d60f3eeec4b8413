/* Hands a near miss to the complete solver, which may change it within a window. */
#ifndef GW_SEARCH_LOCAL_REPAIR_H
#define GW_SEARCH_LOCAL_REPAIR_H

#include "search/local/candidate.h"

/* The window holds about `*size` cells of the path, and spans the lines that are wrong. The size
 * grows when a window has no solution, and shrinks when it is too hard. Returns the work in flips.
 */
uint64_t candidate_repair(candidate *r, int *size);

#endif
