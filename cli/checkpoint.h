/* A count's checkpoint as a file. Each new one is written beside it, and then takes its name. */
#ifndef GW_CLI_CHECKPOINT_H
#define GW_CLI_CHECKPOINT_H

#include "files.h"
#include "gridwalk/gridwalk.h"

typedef struct checkpoint_file {
    gw_store store;
    const char *path;
    char new_path[PATH_SIZE], lock_path[PATH_SIZE], answer_path[PATH_SIZE];
    int lock;
    FILE *old, *new;
    bool exists;
    int read_error, write_error;
    int reported_error; /* of the last write, so that a full disk is told once */
} checkpoint_file;

/* Complains if it cannot be read, its folder cannot be written, or another run has it. */
bool open_checkpoint(checkpoint_file *file, const char *path);
/* A file beside it, to add a finished count to. NULL on failure. */
FILE *open_answer(const checkpoint_file *file);
/* Once the count is stored. */
void discard_checkpoint(checkpoint_file *file);
void close_checkpoint(checkpoint_file *file);

#endif
