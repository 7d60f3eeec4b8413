/* The one way in which a signal ends the work. It cancels the library's call, every loop of the
 * command stops at was_interrupted, and main says so. */
#ifndef GW_CLI_SYSTEM_INTERRUPT_H
#define GW_CLI_SYSTEM_INTERRUPT_H

#include "gridwalk/gridwalk.h"

#define INTERRUPTED_MESSAGE N_("interrupted; the output is incomplete")

enum { GRACE_SECONDS = 2 }; /* then the process ends, wherever it is */

/* Catches Ctrl-C and other requests to stop for a context, or with NULL lets them end the process.
 */
void catch_interrupts(gw_context *context);
bool was_interrupted(void);
/* While set, the grace does not run out: a checkpoint takes as long as it takes. */
void extend_grace(bool is_extended);

#endif
