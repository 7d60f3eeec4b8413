/* Answers go to standard output, and messages to standard error. */
#ifndef GW_CLI_OUTPUT_H
#define GW_CLI_OUTPUT_H

#include "options.h"

enum { EXIT_ANSWERED, EXIT_NO, EXIT_BAD, EXIT_UNKNOWN };

/* Names, arguments and programs' output may hold anything. These show control characters, and
 * bytes that are not UTF-8, as \xNN. The text must be followed by a zero. Formats are translated
 * here. */
void put_escaped(FILE *out, const char *text, size_t size);
void put_line(FILE *out, const char *format, ...) PRINTF_LIKE(2);

/* Prints "gridwalk: ..." and returns EXIT_BAD. */
int complain(const char *format, ...) PRINTF_LIKE(1);

/* Says so, and returns EXIT_UNKNOWN. */
int out_of_memory(void);

/* Prints the library's last message, behind FILE:LINE:COLUMN if it has a position. */
void complain_about(const gw_context *context, const char *file);

int exit_code_of(gw_status status);

static inline int worse(int a, int b) {
    return a > b ? a : b;
}

/* Whether writing has failed, which ends all work. */
bool output_is_broken(void);
/* Whether a person reads the output on a terminal. */
bool output_is_watched(void);
/* Flushes it, and tells whether it is known to have arrived. */
bool output_is_stored(void);
/* Closes standard output, and says so if anything was lost. Returns the exit code. */
int finish_output(int code);

gw_style output_style(void);

/* Ends a record, and writes it as a line. */
void put_record(FILE *out, gw_record *record);
/* Writes and frees it. False if memory ran out while it was gathered. */
bool put_draft(draft *text);
/* A line of moves, after their first cell if the problem does not fix it. */
void put_moves(FILE *out, const gw_problem *problem, const gw_path *path);

#endif
