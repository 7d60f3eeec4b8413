#include "puzzle/generate.h"

enum { CONTEST_LIMIT = 20 };

/* Where programs go wrong: a knight whose moves leave the board, one that stands off it, one that
 * attacks the goal, and one in the open, whose own cell matters and which leaves the count large.
 */
typedef enum placing { IN_THE_OPEN, AT_AN_EDGE, OFF_THE_BOARD, NEAR_AN_END, PLACINGS } placing;

static int32_t place_along(rng *random, int32_t last, placing placing, bool at_start) {
    int32_t place = rng_between(random, 0, last);
    if (placing == AT_AN_EDGE || placing == NEAR_AN_END) {
        int32_t gap = rng_below(random, placing == AT_AN_EDGE ? 2 : 3);
        place = at_start ? gap : MAX(last - gap, 0);
    } else if (placing == OFF_THE_BOARD) {
        place = last + rng_between(random, 1, 2);
    }
    return MIN(place, MAX(last, CONTEST_LIMIT));
}

static gw_cell place_knight(rng *random, gw_cell goal) {
    placing placings[2] = {IN_THE_OPEN, IN_THE_OPEN};
    placing chosen = (placing)rng_below(random, PLACINGS);
    bool at_start = rng_percent(random, 50);
    placings[rng_below(random, 2)] = chosen;
    if (chosen == NEAR_AN_END)
        placings[GW_ROW] = placings[GW_COLUMN] = chosen;
    int32_t row = place_along(random, goal.row, placings[GW_ROW], at_start);
    return (gw_cell){row, place_along(random, goal.col, placings[GW_COLUMN], at_start)};
}

/* Luogu promises that the knight does not control the start. */
void generate_pawn(job *job, gw_problem *problem) {
    gw_cell knight;
    do
        knight = place_knight(&job->context->random, problem->goal);
    while (knight_controls(knight, problem->start));
    problem_add_knight(job, problem, knight);
}
