/* What happens while the library works: the progress line, and Ctrl-C. */
#ifndef GW_CLI_PROGRESS_H
#define GW_CLI_PROGRESS_H

#include "gridwalk/gridwalk.h"

void watch_work(gw_context *context);

/* While on, SIGINT, SIGTERM and SIGHUP cancel the work instead of ending the process. It is off
 * while waiting for input. */
void catch_interrupts(bool on);
bool was_interrupted(void);

/* Call before writing to the terminal. */
void erase_progress(void);

double clock_seconds(void);

#endif
