/* The reader and writer of each format. Each pair is in the file of its name. */
#ifndef GW_FORMAT_FORMATS_H
#define GW_FORMAT_FORMATS_H

#include "base/buffer.h"
#include "model/problem.h"
#include "text/scanner.h"

/* Each reads one problem. NULL without a failure is the `0 0 0` that ends a list of mazes. */
gw_problem *read_grid(scanner *in);
/* The grid format, as if under a line that names this genre. */
gw_problem *read_genre_text(scanner *in, gw_format format);
gw_problem *read_castle(scanner *in);
gw_problem *read_pawn(scanner *in);
gw_problem *read_maze(scanner *in);
gw_problem *read_tracks(scanner *in);

/* Each returns what the format cannot express, or NULL once it has written the problem. */
const char *write_grid(buffer *out, const gw_problem *problem);
const char *write_genre(buffer *out, const gw_problem *whole, gw_format format);
const char *write_castle(buffer *out, const gw_problem *problem);
const char *write_pawn(buffer *out, const gw_problem *problem);
const char *write_maze(buffer *out, const gw_problem *problem);
const char *write_tracks(buffer *out, const gw_problem *problem);

#endif
