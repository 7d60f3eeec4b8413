#include "contest/recipes.h"

static const recipe SET[GW_TESTS_IN_A_SET] = {
    {LEAST, 0, NO_SPECIAL, ALL_LOW, ANYWHERE, false},
    {SMALL, 15, NO_SPECIAL, MIXED, TOGETHER, false},
    {SMALL, 10, BESIDE_START, ALL_LOW, ANYWHERE, false},
    {SMALL, 10, BESIDE_GOAL, MIXED, FAR_APART, false},
    {SMALL, 5, ON_START, MIXED, ANYWHERE, false},
    {SMALL, 5, ON_GOAL, MIXED, ANYWHERE, false},
    {SMALL, 10, TWICE, ALL_GREATEST, ANYWHERE, false},
    {MIDDLE, 5, ON_BORDERS, MIXED, ANYWHERE, false},
    {MIDDLE, 15, AROUND_GOAL, ALL_LOW, FAR_APART, false},
    {MIDDLE, DENSE_WALLS, NO_SPECIAL, MIXED, ANYWHERE, false},
    {WIDE, 5, NO_SPECIAL, MIXED, FAR_APART, false},
    {TALL, 5, NO_SPECIAL, MIXED, FAR_APART, false},
    {MIDDLE, 10, IN_FEW_LINES, MIXED, ANYWHERE, false},
    {MOST, 0, NO_SPECIAL, ALL_GREATEST, FAR_APART, false},
    {MOST, 2, ON_BORDERS, ALL_LOW, ANYWHERE, false},
    {MOST, 5, AROUND_GOAL, ALL_LEAST, FAR_APART, false},
    {MOST, 10, IN_FEW_LINES, MIXED, ANYWHERE, false},
    {MOST, 40, BESIDE_START, MIXED, FAR_APART, false},
    {MOST, 5, BESIDE_GOAL, MIXED, ANYWHERE, false},
    {MOST, DENSE_WALLS, NO_SPECIAL, MIXED, FAR_APART, true},
};

recipe recipe_for(size_t number, rng *random) {
    static const int WALLS[] = {0, 5, 10, 10, 20, DENSE_WALLS};
    if (number)
        return SET[(number - 1) % GW_TESTS_IN_A_SET];
    recipe r = {GIVEN, .walls = WALLS[rng_below(random, ARRAY_LENGTH(WALLS))]};
    r.special =
        rng_percent(random, 40) ? (special_wall)rng_below(random, SPECIAL_WALLS) : NO_SPECIAL;
    r.scores = rng_percent(random, 20) ? (scores)rng_below(random, KINDS_OF_SCORES) : MIXED;
    r.ends =
        rng_percent(random, 20) ? (ends_apart)rng_between(random, TOGETHER, FAR_APART) : ANYWHERE;
    return r;
}
