/* Reading whole files, and writing them whole or not at all. Failures are reported here. */
#ifndef GW_CLI_FILES_H
#define GW_CLI_FILES_H

#include <stdint.h>

#include "draft.h"

enum { PATH_SIZE = 4096 };

/* How messages call a file; "-" is standard input. */
const char *display_name(const char *path);

/* Stops reading soon past the limit on input, so that the reader can refuse it. */
bool load_file(const char *path, blob *contents);

bool make_directory(const char *path);
/* DIRECTORY/07.in, padded so that the names up to `last` sort in order. */
bool numbered_path(char path[PATH_SIZE], const char *directory, uint64_t number, uint64_t last,
                   const char *extension);
bool require_absent(const char *path);
bool save_file(const char *path, blob contents, bool overwrite);
/* With the ending, unless the text is empty. In place, since a judge may name a pipe or a device.
 */
bool write_text(const char *path, const char *text, const char *ending);

#endif
