/* A series of puzzles in which none comes twice. */
#ifndef GW_CLI_DISTINCT_H
#define GW_CLI_DISTINCT_H

#include "draft.h"
#include "gridwalk/gridwalk.h"

/* As gw_generate, but GW_NONE if it keeps making those that were made before. `made` holds their
 * fingerprints, starts as zeros, and is the caller's to free. */
gw_status generate_distinct(gw_context *context, gw_format kind, int32_t rows, int32_t cols,
                            draft *made, gw_problem **problem);

#endif
