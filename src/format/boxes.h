/* The lines that people draw around and between cells, in ASCII or box-drawing characters. */
#ifndef GW_FORMAT_BOXES_H
#define GW_FORMAT_BOXES_H

#include "text/scanner.h"

/* Each gives the bytes of such a character, or 0 for any other. */
size_t bar_length(const char *at);  /* | */
size_t dash_length(const char *at); /* - */
size_t post_length(const char *at); /* + or o */

/* Whether a line is posts, dashes and spaces, from one post to another. */
bool is_rule_line(scanner line);

/* Narrows a line to what is between its first bar and its last, and fails if either is missing. */
bool take_off_bars(scanner *line);

typedef enum drawing {
    NOT_DRAWN,
    DRAWN_AROUND,  /* a box, and nothing inside it but cells */
    DRAWN_BETWEEN, /* bars between all cells, so they are no walls */
    DRAWN_AS_MAZE  /* walls, with gaps */
} drawing;

drawing drawing_of(scanner lines);

#endif
