/* The rows of marks that mazes and grid maps share. */
#ifndef GW_FORMAT_PICTURE_H
#define GW_FORMAT_PICTURE_H

#include "base/buffer.h"
#include "model/problem.h"
#include "text/scanner.h"

typedef struct picture {
    gw_problem *problem;
    bool allows_visits;
    bool has_start, has_goal;
} picture;

bool is_picture_mark(const char *at);
bool is_picture_line(scanner line);
bool place_end(const scanner *in, picture *picture, bool is_goal, gw_cell cell);
/* Reads the mark at the scanner, without moving on. */
bool read_picture_mark(const scanner *in, picture *picture, gw_cell cell);
/* Reads one row, which may not run past the end of its line. */
bool read_picture_row(scanner *in, picture *picture, int32_t row);
void write_picture(buffer *out, const gw_problem *problem, char blocked, char goal);

#endif
