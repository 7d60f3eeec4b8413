/* The progress line of long work. */
#ifndef GW_CLI_PROGRESS_H
#define GW_CLI_PROGRESS_H

#include "gridwalk/gridwalk.h"

void watch_work(gw_context *context);

/* Call before writing to the terminal. */
void erase_progress(void);

double clock_seconds(void);

#endif
