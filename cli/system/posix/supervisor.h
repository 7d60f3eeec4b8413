/* A process of our own that starts the tested program, and is the only one to kill anything. All of
 * its children come from that program, and it cleans up even if the command itself is killed. */
#ifndef GW_CLI_SYSTEM_SUPERVISOR_H
#define GW_CLI_SYSTEM_SUPERVISOR_H

enum { STREAMS = 3 };

/* The orders that it takes, a byte each. Closing their pipe ends the program. */
enum { ORDER_PAUSE = 'p', ORDER_RESUME = 'r' };

typedef struct run_report {
    int error;  /* the errno of a failed start, or 0 */
    int status; /* as from waitpid */
} run_report;

/* Call in a new process. Runs the command on these streams, and writes one run_report. */
_Noreturn void supervise(char *const *command, const int streams[STREAMS], int orders, int report);

#endif
