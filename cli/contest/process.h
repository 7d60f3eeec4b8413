/* Runs somebody's program within bounds, and leaves nothing of it behind. It is no sandbox. */
#ifndef GW_CLI_CONTEST_PROCESS_H
#define GW_CLI_CONTEST_PROCESS_H

#include "files.h"

enum { PROCESS_OUTPUT_LIMIT = 1 << 20 };

typedef struct process_result {
    enum { PROCESS_EXITED, PROCESS_SIGNALLED, PROCESS_TIMED_OUT, PROCESS_FLOODED } end;
    int code; /* the exit code, or the signal */
    blob output, errors;
} process_result;

/* Returns the errno of a program that could not be run, or 0. Ctrl-C ends it early. */
int run_process(char *const *command, blob input, double seconds, process_result *result);
void process_result_free(process_result *result);

#endif
