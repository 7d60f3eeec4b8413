/* Runs somebody's program within bounds, and leaves nothing of it behind. It is no sandbox. */
#ifndef GW_CLI_SYSTEM_PROCESS_H
#define GW_CLI_SYSTEM_PROCESS_H

#include "files.h"

enum { PROCESS_OUTPUT_LIMIT = 1 << 20 };

typedef struct process_result {
    enum { PROCESS_EXITED, PROCESS_KILLED, PROCESS_TIMED_OUT, PROCESS_FLOODED } end;
    int code;       /* the exit code */
    char cause[96]; /* of PROCESS_KILLED: the signal or the exception */
    blob output, errors;
} process_result;

/* For a program that runs in a folder of its own. These set errno. */
bool make_scratch_folder(char path[PATH_SIZE]);
bool full_path(const char *path, char full[PATH_SIZE]);

/* Returns the errno of a program that could not be run, or 0. Ctrl-C ends it early. `folder` is
 * where it runs, and may be NULL. */
int run_process(char *const *command, const char *folder, blob input, double seconds,
                process_result *result);
void process_result_free(process_result *result);

/* ---- For each system's run_process ---- */

enum { KEPT_ERRORS = 4096, POLL_MILLISECONDS = 10 };

/* Makes room for all that is kept of both outputs. */
bool process_result_init(process_result *result);
/* The seconds since `last` that count against the program. Moves `last` on. */
double running_time_since(double *last);

#endif
