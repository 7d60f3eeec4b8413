/* Moves that change how the candidate winds, which single flips do slowly or not at all. */
#include "search/local/rewire.h"

enum { LONGEST_LOOP = 32, SHORTCUT_MARGIN = 4 }; /* in steps */
enum { TRIP_NOISE = 100 }; /* a trip may beat one that is this many times shorter */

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
    int change = junction ? split.violations + candidate_violation_change(r, junction) : 1;
    candidate_toggle_face(r, change > 0 ? split.face : junction);
    if (change > 0)
        return;
    r->violations += change;
    candidate_refresh_around(r, split.face);
    candidate_refresh_around(r, junction);
}

/* Lays the shortest way through unused cells between two loose ends. One always exists: the way
 * that was just taken up. */
static void bridge(candidate *r, int from, int to) {
    const board *board = r->board;
    bfs *search = &r->search;
    search->spin = rng_below(&r->random, DIRECTIONS);
    for (int cell = bfs_start(search, from); !bfs_has_reached(search, to);
         cell = bfs_next(search)) {
        assert(cell);
        if (cell == from || (!r->sides[cell] && board_contains(board, board_cell(board, cell))))
            bfs_spread(search, cell, ALL_SIDES);
    }
    for (int cell = to; cell != from; cell = bfs_parent(search, cell))
        toggle_side(board, r->sides, cell, bfs_way_back(search, cell));
}

/* Lists the path in `cells`, and picks a trip away from the line; short ones are likelier. */
static void pick_trip(candidate *r, int line, int *first, int *last) {
    const board *board = r->board;
    int axis = line < board->rows ? GW_ROW : GW_COLUMN, previous = -1, best = INT32_MAX;
    route_from_sides(&r->scratch, board, r->sides);
    *first = *last = rng_below(&r->random, r->steps);
    r->cells[0] = board->start;
    for (walk w = walk_along(board, &r->scratch); walk_on(&w);)
        r->cells[w.steps] = w.cell;
    for (int i = 0; i <= r->steps; i++) {
        if (line_of(board_cell(board, r->cells[i]), axis) + axis * board->rows != line)
            continue;
        int score = (i - previous) * rng_between(&r->random, 1, TRIP_NOISE);
        if (previous >= 0 && i > previous + 1 && score < best) {
            best = score;
            *first = previous;
            *last = i;
        } else if (best == INT32_MAX) {
            *first = *last = i;
        }
        previous = i;
    }
}

void candidate_shortcut(candidate *r, int line) {
    int first = 0, last = 0;
    pick_trip(r, line, &first, &last);
    first -= rng_between(&r->random, 1, SHORTCUT_MARGIN);
    last += rng_between(&r->random, 1, SHORTCUT_MARGIN);
    first = MAX(first, 0);
    last = MIN(last, r->steps);
    for (int i = first; i < last; i++)
        toggle_side(r->board, r->sides, r->cells[i], direction_of(r->scratch.moves[i]));
    bridge(r, r->cells[first], r->cells[last]);
    candidate_recount(r);
}
