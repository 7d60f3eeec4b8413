/* Answers go to standard output, and messages to standard error. */
#ifndef GW_CLI_OUTPUT_H
#define GW_CLI_OUTPUT_H

#include "options.h"

enum { EXIT_ANSWERED, EXIT_NO, EXIT_BAD, EXIT_UNKNOWN };

/* Prints "gridwalk: ..." and returns EXIT_BAD. */
int complain(const char *format, ...) PRINTF_LIKE(1);

/* Prints the library's last message, behind FILE:LINE:COLUMN if it has a position. */
void complain_about(const gw_context *context, const char *file);

int exit_code_of(gw_status status);

static inline int worse(int a, int b) {
    return a > b ? a : b;
}

/* Whether writing has failed, which ends all work. */
bool output_is_broken(void);
/* Closes standard output, and says so if anything was lost. Returns the exit code. */
int finish_output(int code);

bool output_is_terminal(void);
gw_style output_style(void);

/* Writes `,"key":"text"`, escaped. */
void put_json_string(const char *key, const char *text);
void put_json_path(const gw_path *path);
/* The cells as row * columns + column, and a newline. */
void put_cell_numbers(FILE *out, const gw_problem *problem, const gw_path *path);

#endif
