/* What a test is made to show. Each recipe of the set catches a kind of mistake that programs for
 * any of these problems make. */
#ifndef GW_CONTEST_RECIPES_H
#define GW_CONTEST_RECIPES_H

#include "base/job.h"

typedef enum board_size { GIVEN, LEAST, SMALL, MIDDLE, WIDE, TALL, MOST } board_size;

typedef enum special_wall {
    NO_SPECIAL,
    BESIDE_START,
    BESIDE_GOAL,
    ON_BORDERS, /* the first row and column, which tables fill in apart */
    IN_FEW_LINES,
    TWICE,
    ON_START, /* from here on they leave no path */
    ON_GOAL,
    AROUND_GOAL,
    SPECIAL_WALLS
} special_wall;

typedef enum scores { MIXED, ALL_LOW, ALL_LEAST, ALL_GREATEST, KINDS_OF_SCORES } scores;
typedef enum ends_apart { ANYWHERE, TOGETHER, FAR_APART } ends_apart;

typedef struct recipe {
    board_size size;
    int walls; /* percent of the cells */
    special_wall special;
    scores scores;
    ends_apart ends;
    bool is_full; /* the file has the most cases, all like this one */
} recipe;

enum { DENSE_WALLS = 30 };

/* From 1, round and round the set. 0 is a random one of the given size. */
recipe recipe_for(size_t number, rng *random);

#endif
