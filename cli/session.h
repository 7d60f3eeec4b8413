/* One run of a command: its options, and the problems that it goes through. */
#ifndef GW_CLI_SESSION_H
#define GW_CLI_SESSION_H

#include "files.h"
#include "output.h"
#include "progress.h"
#include "system/interrupt.h"
#include "system/system.h"

typedef struct session {
    options options;
    gw_context *context;
    gw_record *record;
    gw_format format;    /* of the input */
    gw_contest *contest; /* NULL unless one is named */
    const char *kind;    /* as it was named */
    const char *file;    /* for messages */
    size_t number;       /* of the problem, from 1 across all files */
    size_t before_file;  /* how many problems the earlier files had */
    bool json;
    bool stop;          /* skip the remaining problems */
    bool keeps_problem; /* set by a command that will free the current one itself */
    bool takes_aim_itself;
    bool needs_every_problem; /* so it stops at one that an aim could not narrow */
    double started;           /* on this problem */
    uint64_t time_limit;      /* for each problem, in milliseconds; 0 for none */
    void *state;              /* the command's own */
} session;

/* Every loop over files, problems or tests asks this. */
bool goes_on(const session *s);

/* Numbers the next problem, and starts its clock. */
void begin_problem(session *s);
/* The context, limited to the time that is left for this problem. */
gw_context *in_time(const session *s);

/* Returns an exit code. */
typedef int problem_fn(session *s, gw_problem *problem);

/* These return the highest exit code. Without words, the input is standard input. */
int for_each_problem(session *s, problem_fn *handle);
int for_each_problem_in(session *s, const char *path, problem_fn *handle);

/* Loads and decodes a file. Reports a failure, and returns its exit code. */
int open_reader(session *s, const char *path, gw_format format, gw_reader **reader);

/* Tracks, or a genre. */
static inline bool is_puzzle(gw_format format) {
    return format >= GW_FORMAT_TRACKS;
}

/* Starts a line of JSON, up to the status; end_json ends it. */
gw_record *begin_json(const session *s, const char *status);
void add_json(const session *s, const char *key, const char *text);
void end_json(const session *s);
void put_json_path(const session *s, const gw_path *path);

/* Writes one of a series of problems so that the series can be read back, or as JSON. */
gw_status put_problem(const session *s, const gw_problem *problem, gw_format format, bool first);
/* The same for a generated one, whose JSON also says how many trials its hints need. */
gw_status put_puzzle(const session *s, const gw_problem *problem, bool first);
void end_problems(const session *s, gw_format format);

/* Tells that the last call gave no answer: "none", "unknown" or an error. Returns the exit code. */
int report_failure(session *s, gw_status status);
/* The same on standard error alone, for commands whose output has no room for it. */
int complain_of_problem(session *s, gw_status status);

/* With --stats, prints the counters of the last call. */
void report_stats(const session *s);

/* Prints a board in the terminal's style. Returns the exit code. */
int put_picture(session *s, const gw_problem *problem, const gw_path *path);
/* Whether a picture of it would be of any use in a terminal. */
bool fits_terminal(const gw_problem *problem);

#endif
