/* What differs between POSIX systems, Windows and WASI. Each has a folder here, which also holds
 * main. All text is UTF-8, and failures set errno. */
#ifndef GW_CLI_SYSTEM_SYSTEM_H
#define GW_CLI_SYSTEM_SYSTEM_H

#include <stdbool.h>
#include <stdio.h>
#include <sys/types.h>

#include "gridwalk/gridwalk.h"

/* The command itself, which main calls once the standard streams are ready. Unless it is NULL,
 * `prepare` sees the context first. */
typedef void context_fn(gw_context *context);
int run_gridwalk(char **argv, context_fn *prepare);
/* Says that a launcher such as mpirun passes the output on. It poses as a terminal, and a failed
 * write at its end is never reported here. */
void mark_output_relayed(void);

/* ---- terminal.c ---- */

bool is_terminal(FILE *stream);
/* Whether it is a terminal that acts on ANSI escapes. */
bool takes_escapes(FILE *stream);
/* As read(2) does. */
ssize_t read_some(int descriptor, char *bytes, size_t size);
/* Whether a write failed because its reader has gone. */
bool is_closed_pipe(int error);
/* The key that ends typed input. */
extern const char END_OF_INPUT_KEY[];
/* The locale's name where the environment gives none. */
const char *default_locale(void);

/* ---- paths.c ---- */

extern const char PATH_SEPARATORS[];

/* As open(2) does, for bytes, and closed to other programs. */
int open_path(const char *path, int flags);
/* True also if the name is taken. */
bool make_folder(const char *path);
void remove_folder(const char *path);
bool path_exists(const char *path);
bool is_plain_file(const char *path);

typedef void name_fn(void *user, const char *name);
bool list_folder(const char *path, name_fn *receive, void *user);
/* In one step. Fails with EEXIST if it may not overwrite. */
bool move_file(const char *from, const char *to, bool overwrite);
void remove_file(const char *path);
/* Returns once the file would survive a loss of power. */
bool flush_to_disk(int descriptor);

/* Makes a file and holds it against other processes, until unlock_path or this one's end. Returns
 * its descriptor, or fails with EBUSY if another holds it. */
int lock_path(const char *path);
void unlock_path(const char *path, int descriptor);

/* ---- shell.c ---- */

/* How the system's shell runs things, for advice that will be pasted into it. */
typedef struct shell {
    const char *here, *executable_suffix, *python;
    const char *special;       /* characters that need quotes */
    const char *quote;         /* what encloses a word */
    const char *escaped_quote; /* how that is written inside one */
    const char *unquotable;    /* characters that act even inside */
    bool eats_carets;          /* outside quotes */
} shell;

extern const shell SHELL;

/* Whether a bare name is that of a program in this folder, where the system does not look. */
bool is_program_out_of_path(const char *name);

#endif
