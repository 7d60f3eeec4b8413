#include "search/local/kick.h"

#include <string.h>

enum { TRIES = 6, LONGEST_MARGIN = 17 }; /* steps taken up on either side */
enum { TRIP_NOISE = 60 };                /* a trip may beat one that is this many times shorter */
enum { TARGETED_PERCENT = 75, TARGETS_DRAWN = 3 };
enum { CELLS_PER_FLIP = 3 }; /* of a try's passes over the board */

/* A new way pays a toll for each cell, by the drift of its lines. */
enum { BASE_TOLL = 2 * UNIT, TOLL_NOISE = UNIT * 4 / 5, TOLL_UNIT = UNIT / 3, BUCKETS = 64 };
/* Errors count for little in the choice of a way, since flips will soon mend most. */
enum { COST_OF_SQUARED_ERROR = UNIT / 20, COST_OF_VIOLATION = 3 * UNIT };

static int toll_at(candidate *r, gw_cell at) {
    int toll = BASE_TOLL + r->drift[at.row] + r->drift[r->board->rows + at.col] +
               rng_below(&r->random, TOLL_NOISE);
    return MAX(MIN(toll / TOLL_UNIT, BUCKETS - 1), 1);
}

/* Dial's algorithm, through unused cells: from a loose end to another, or with 0 to the path.
 * Returns the cell reached, or 0. */
static int search_way(candidate *r, int from, int to, bool keeps_to_open_steps) {
    const board *board = r->board;
    bfs *search = &r->search;
    int buckets[BUCKETS] = {bfs_start(search, from)};
    r->waiting[from] = 0;
    for (int now = 0, waiting = 1; waiting > 0; waiting--) {
        while (!buckets[now])
            now = (now + 1) % BUCKETS;
        int cell = buckets[now], known = search->count;
        buckets[now] = r->waiting[cell];
        if (cell != from && (to ? cell == to : r->sides[cell] != 0))
            return cell;
        if (cell == from || !r->sides[cell])
            bfs_spread(search, cell, keeps_to_open_steps ? board->open[cell] : ALL_SIDES);
        for (; known < search->count; known++) {
            int next = search->reached[known];
            if (!board_contains(board, board_cell(board, next)))
                continue;
            int *bucket = &buckets[(now + toll_at(r, board_cell(board, next))) % BUCKETS];
            r->waiting[next] = *bucket;
            *bucket = next;
            waiting++;
        }
    }
    return 0;
}

static bool lay_way(candidate *r, int from, int to, bool keeps_to_open_steps) {
    bool found = search_way(r, from, to, keeps_to_open_steps);
    for (int cell = to; found && cell != from; cell = bfs_parent(&r->search, cell))
        toggle_side(r->board, r->sides, cell, bfs_way_back(&r->search, cell));
    return found;
}

/* Two places in the list of the path's cells. */
typedef struct stretch {
    int first, last;
} stretch;

static stretch take_up_around(candidate *r, stretch s) {
    s.first -= rng_between(&r->random, 1, LONGEST_MARGIN);
    s.last += rng_between(&r->random, 1, LONGEST_MARGIN);
    s = (stretch){MAX(s.first, 0), MIN(s.last, r->scratch.steps)};
    for (int i = s.first; i < s.last; i++)
        toggle_side(r->board, r->sides, r->cells[i], direction_of(r->scratch.moves[i]));
    return s;
}

/* A way always exists: the one just taken up. */
static bool bridge(candidate *r, stretch gap) {
    return lay_way(r, r->cells[gap.first], r->cells[gap.last], true) ||
           lay_way(r, r->cells[gap.first], r->cells[gap.last], false);
}

/* Lays the required steps from an unused cell on, as far as they are free. Returns their end. */
static int follow_links(candidate *r, int cell, stretch gap) {
    for (unsigned links;
         (links = r->board->required[cell] & ALL_SIDES & ~(unsigned)r->sides[cell]) != 0;) {
        int next = cell + r->board->step[first_direction(links)];
        if (r->sides[next] || next == r->cells[gap.first] || next == r->cells[gap.last])
            break;
        toggle_side(r->board, r->sides, cell, first_direction(links));
        cell = next;
    }
    return cell;
}

/* The start and the goal can be left without a step, and must not look unused then. */
static bool lay_way_sparing(candidate *r, int from, int to, int spared) {
    r->sides[spared] ^= MUST_VISIT;
    bool found = lay_way(r, from, to, true);
    r->sides[spared] ^= MUST_VISIT;
    return found;
}

static bool pass_by(candidate *r, int cell) {
    int near = r->sides[cell] ? cell : search_way(r, cell, 0, true), place = 0;
    if (!near)
        return false;
    while (r->cells[place] != near)
        place++;
    stretch gap = take_up_around(r, (stretch){place, place});
    int from = r->cells[gap.first], to = r->cells[gap.last];
    if ((cell == near && !r->board->required[cell]) || cell == from || cell == to)
        return bridge(r, gap);
    int ends[2], side = rng_below(&r->random, 2);
    ends[side] = follow_links(r, cell, gap);
    ends[!side] = follow_links(r, cell, gap);
    return lay_way_sparing(r, from, ends[0], to) && lay_way_sparing(r, ends[1], to, from);
}

/* Short trips are likelier. */
static stretch pick_trip(candidate *r, int line) {
    const board *board = r->board;
    int axis = line < board->rows ? GW_ROW : GW_COLUMN, previous = -1, best = INT32_MAX,
        anywhere = rng_below(&r->random, r->scratch.steps);
    stretch trip = {anywhere, anywhere};
    for (int i = 0; i <= r->scratch.steps; i++) {
        if (line_of(board_cell(board, r->cells[i]), axis) + axis * board->rows != line)
            continue;
        int score = (i - previous) * rng_between(&r->random, 1, TRIP_NOISE);
        if (previous >= 0 && i > previous + 1 && score < best) {
            best = score;
            trip = (stretch){previous, i};
        } else if (best == INT32_MAX) {
            trip = (stretch){i, i};
        }
        previous = i;
    }
    return trip;
}

/* An unused cell of the line, where a cheap line crosses it; or 0. */
static int pick_target(candidate *r, int line) {
    const board *board = r->board;
    int axis = line < board->rows ? GW_ROW : GW_COLUMN, target = 0, least = INT32_MAX;
    for (int i = 0; i < TARGETS_DRAWN; i++) {
        int offset = rng_below(&r->random, board_lines(board, !axis));
        int cell = cell_in_line(board, axis, line - axis * board->rows, offset),
            drift = r->drift[offset + !axis * board->rows];
        if (board->open[cell] && !r->sides[cell] && drift < least) {
            least = drift;
            target = cell;
        }
    }
    return target;
}

static bool relieve(candidate *r, int line) {
    int target =
        r->drift[line] < 0 && rng_percent(&r->random, TARGETED_PERCENT) ? pick_target(r, line) : 0;
    return target ? pass_by(r, target) : bridge(r, take_up_around(r, pick_trip(r, line)));
}

static int64_t cost_of(candidate *r) {
    candidate_count(r);
    int64_t cost = (int64_t)r->violations * COST_OF_VIOLATION;
    for (int line = 0; line < r->lines; line++)
        cost += ((int64_t)r->error[line] * COST_OF_SQUARED_ERROR + r->drift[line]) * r->error[line];
    return cost;
}

static int kick(candidate *r, bool (*lay_anew)(candidate *, int), int where) {
    size_t size = (size_t)r->board->size;
    route_from_sides(&r->scratch, r->board, r->sides);
    r->cells[0] = r->board->start;
    for (walk w = walk_along(r->board, &r->scratch); walk_on(&w);)
        r->cells[w.steps] = w.cell;
    memcpy(r->before, r->sides, size);
    memcpy(r->best, r->sides, size);
    int64_t least = INT64_MAX, cost = 0;
    for (int i = 0; i < TRIES && job_running(r->job); i++) {
        if (lay_anew(r, where) && memcmp(r->sides, r->before, size) != 0 &&
            (cost = cost_of(r)) < least) {
            least = cost;
            memcpy(r->best, r->sides, size);
        }
        memcpy(r->sides, r->before, size);
    }
    memcpy(r->sides, r->best, size);
    candidate_recount(r);
    return TRIES * r->board->size / CELLS_PER_FLIP;
}

int kick_line(candidate *r, int line) {
    return kick(r, relieve, line);
}

int kick_cell(candidate *r, int cell) {
    return kick(r, pass_by, cell);
}
