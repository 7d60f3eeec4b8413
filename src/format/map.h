/* The map of the grid format: marks, pieces of track, and under a genre numbers. */
#ifndef GW_FORMAT_MAP_H
#define GW_FORMAT_MAP_H

#include "format/picture.h"

/* Whether a line that is no keyword's begins a map. */
bool starts_map(scanner line, gw_format format);
bool measure_map(scanner map, gw_format format, int64_t *rows, int64_t *cols);
bool read_map(scanner map, picture *picture);

/* Blocked cells and these numbers. Returns what it cannot express, or NULL. */
const char *write_map(buffer *out, const gw_problem *problem, const stop_list *numbers);

#endif
