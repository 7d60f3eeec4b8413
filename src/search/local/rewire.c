/* Moves that change how the rope winds, which single flips do slowly or not at all. */
#include "search/local/rope.h"

enum { LONGEST_LOOP = 32, SHORTCUT_MARGIN = 4 }; /* in steps */

/* Records the loop through a step in `cells` and `entered_by`. Returns its length, or 0 if the
 * step is on the path or the loop is long. */
static int trace_loop(rope *r, int origin, int direction) {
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
static int pick_junction(rope *r, int length, int split) {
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

void rope_rejoin(rope *r, flip split) {
    int side = split.pattern == TOP_AND_BOTTOM ? RIGHT : UP;
    if (rng_next(&r->random) & 1)
        side = opposite(side);
    rope_toggle_face(r, split.face);
    int length = trace_loop(r, split.face + r->corner_offset[side], along_side(side));
    int junction = pick_junction(r, length, split.face);
    int change = junction ? split.violations + rope_violation_change(r, junction) : 1;
    rope_toggle_face(r, change > 0 ? split.face : junction);
    if (change > 0)
        return;
    r->violations += change;
    rope_refresh_around(r, split.face);
    rope_refresh_around(r, junction);
}

/* Lays the shortest way through unused cells between two loose ends. One always exists: the way
 * that was just taken up. */
static void bridge(rope *r, int from, int to) {
    const board *board = r->board;
    int queued = 0, spin = rng_below(&r->random, DIRECTIONS);
    r->queue[queued++] = from;
    r->seen[from] = ++r->stamp;
    for (int head = 0; r->seen[to] != r->stamp; head++) {
        for (int turn = 0; turn < DIRECTIONS; turn++) {
            int direction = turned(spin, turn), next = r->queue[head] + board->step[direction];
            if (r->seen[next] == r->stamp || (r->sides[next] && next != to) ||
                !problem_contains(board->problem, board_cell(board, next)))
                continue;
            r->seen[next] = r->stamp;
            r->entered_by[next] = (uint8_t)direction;
            r->queue[queued++] = next;
        }
    }
    for (int cell = to; cell != from; cell -= board->step[r->entered_by[cell]])
        toggle_side(board, r->sides, cell, opposite(r->entered_by[cell]));
}

/* Lists the path in `cells`, and picks a trip away from the line; short ones are likelier. */
static void pick_trip(rope *r, int line, int *first, int *last) {
    const board *board = r->board;
    int axis = line < board->rows ? GW_ROW : GW_COLUMN, previous = -1, best = INT32_MAX;
    route_from_sides(&r->scratch, board, r->sides);
    *first = *last = rng_below(&r->random, r->steps);
    r->cells[0] = board->start;
    for (int i = 0; i <= r->steps; i++) {
        if (i > 0)
            r->cells[i] = r->cells[i - 1] + board->step[direction_of(r->scratch.moves[i - 1])];
        if (line_of(board_cell(board, r->cells[i]), axis) + axis * board->rows != line)
            continue;
        int score = (i - previous) * rng_between(&r->random, 1, 100);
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

void rope_shortcut(rope *r, int line) {
    int first = 0, last = 0;
    pick_trip(r, line, &first, &last);
    first -= rng_between(&r->random, 1, SHORTCUT_MARGIN);
    last += rng_between(&r->random, 1, SHORTCUT_MARGIN);
    first = MAX(first, 0);
    last = MIN(last, r->steps);
    for (int i = first; i < last; i++)
        toggle_side(r->board, r->sides, r->cells[i], direction_of(r->scratch.moves[i]));
    bridge(r, r->cells[first], r->cells[last]);
    rope_recount(r);
}
