/* genre NAME: shorthand for the rules of a kind of puzzle. */
#ifndef GW_FORMAT_GENRES_H
#define GW_FORMAT_GENRES_H

#include "model/problem.h"
#include "text/scanner.h"

static inline bool is_genre(gw_format format) {
    return format >= GW_FORMAT_ZIP && format <= GW_FORMAT_SIMPLE_LOOP;
}

const char *genre_name(gw_format genre);
/* Whether the map of this format holds numbers. */
bool genre_has_numbers(gw_format format);
/* The genre whose name is among a title's words, or GW_FORMAT_GRID. */
gw_format genre_in_title(span title);
/* Reads what follows the keyword. */
bool read_genre(scanner line, gw_format *genre);

/* Gives a new problem the genre's format and rules. */
void begin_genre(gw_problem *problem, gw_format genre);

/* A Zip runs from its first waypoint to its last. `place` is for the error if it cannot. */
bool finish_zip(const scanner *place, gw_problem *problem);

#endif
