/* The table of formats and genres. The readers, the command and the page all go by it. */
#ifndef GW_GENRES_TABLE_H
#define GW_GENRES_TABLE_H

#include "model/problem.h"

/* Each is in the file of its name. */
extern const genre ZIP_GENRE, NUMBRIX_GENRE, SNAKE_GENRE, SIMPLE_LOOP_GENRE, SLITHERLINK_GENRE,
    MASYU_GENRE, YAJILIN_GENRE;

/* Whether it is the grid format under a genre line. */
bool is_genre(gw_format format);
/* The format must exist. */
const genre *genre_of(gw_format format);

static inline void begin_genre(gw_problem *problem, gw_format format) {
    problem->format = format;
    problem_take_genre(problem, genre_of(format));
}

#endif
