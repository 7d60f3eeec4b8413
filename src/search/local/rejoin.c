#include "search/local/rejoin.h"

enum { LONGEST_LOOP = 32 }; /* steps */

/* Records the loop through a step in `cells` and `entered_by`. Returns its length, or 0 if the
 * step is on the path or the loop is long. */
static int trace_loop(candidate *r, int origin, int direction) {
    int cell = origin, length = 0;
    r->stamp++;
    do {
        cell += r->board->step[direction];
        r->seen[cell] = r->stamp;
        r->entered_by[cell] = (uint8_t)direction;
        r->cells[length++] = cell;
        unsigned onward = r->sides[cell] & ~(1U << opposite(direction));
        if (!onward || length > LONGEST_LOOP)
            return 0;
        direction = first_direction(onward);
    } while (cell != origin);
    return length;
}

/* A random face, other than `split`, where the traced loop runs beside the path; or 0. */
static int pick_junction(candidate *r, int length, int split) {
    const int *step = r->board->step;
    int chosen = 0, options = 0;
    for (int i = 0; i < length; i++) {
        int cell = r->cells[i], back = opposite(r->entered_by[cell]);
        for (int turn = 1; turn < DIRECTIONS; turn += 2) {
            int beside = cell + step[turned(back, turn)];
            if (!(r->sides[beside] >> back & 1) || r->seen[beside] == r->stamp)
                continue;
            int face = MIN(cell, beside) + MIN(step[back], 0);
            if (face != split && rng_below(&r->random, ++options) == 0)
                chosen = face;
        }
    }
    return chosen;
}

void candidate_rejoin(candidate *r, flip split) {
    int side = split.pattern == TOP_AND_BOTTOM ? RIGHT : UP;
    if (rng_next(&r->random) & 1)
        side = opposite(side);
    candidate_toggle_face(r, split.face);
    int length = trace_loop(r, split.face + r->corner_offset[side], along_side(side));
    int junction = pick_junction(r, length, split.face);
    flip join = {.face = junction};
    if (junction)
        candidate_assess(r, &join);
    int change = junction ? split.violations + join.violations : 1;
    candidate_toggle_face(r, change > 0 ? split.face : junction);
    if (change > 0)
        return;
    r->violations += change;
    candidate_refresh_around(r, split.face);
    candidate_refresh_around(r, junction);
}
