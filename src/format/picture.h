/* The marks that mazes and grid maps share. */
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
bool place_end(const scanner *in, const char *place, picture *picture, bool is_goal, gw_cell cell);
/* A cell_fn whose user is a picture. On other text it fails, and says what is allowed. */
bool read_picture_mark(void *user, const scanner *in, span text, gw_cell cell);
void write_picture(buffer *out, const gw_problem *problem, char blocked, char goal);

#endif
