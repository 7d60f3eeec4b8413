/* The ways to make a legal test a little smaller. */
#ifndef GW_CLI_CONTEST_SHRINK_H
#define GW_CLI_CONTEST_SHRINK_H

#include "draft.h"
#include "gridwalk/gridwalk.h"

typedef enum shrink_result {
    SHRINK_MADE,     /* the caller frees it */
    SHRINK_SKIPPED,  /* this way gives nothing legal */
    SHRINK_EXHAUSTED /* there are not that many ways */
} shrink_result;

/* The index-th way, boldest first. The test must be valid, and so is what comes of it. */
shrink_result smaller_test(gw_context *context, gw_format kind, blob test, int index,
                           blob *smaller);

#endif
