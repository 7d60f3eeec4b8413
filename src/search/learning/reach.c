#include "search/learning/reach.h"

#include "search/learning/stored.h"

enum { CELLS_PER_TURN = 20 }; /* at its rarest, it floods this many for each decision */

enum { SLOWING = 8, QUICKENING = 4 }; /* the interval grows by an eighth, and falls to a quarter */
enum { CELLS_PER_ASSIGNMENT = 8 };    /* the same cost */
enum { LARGE_BOARD = 4096 };          /* from which each flood polls the job */

/* Returns how many cells the steps that are not closed connect to `origin`. */
static int flood(const solver *s, bfs *search, int origin) {
    for (int cell = bfs_start(search, origin); cell; cell = bfs_next(search))
        bfs_spread(search, cell, sides_at_least(s, cell, 0));
    return search->count;
}

/* Stores the closed steps around the island, and returns the reason's name. */
static int store_cut(solver *s) {
    int first = s->stored.count, anchor = s->mainland.reached[0];
    if (!s->board->required[anchor])
        ints_push(s->job, &s->stored, negated(literal_of(anchor, VAR_CELL)));
    for (int i = 0; i < s->island.count; i++) {
        int cell = s->island.reached[i];
        for (unsigned sides = s->board->open[cell]; sides; sides &= sides - 1) {
            int direction = first_direction(sides);
            if (!bfs_has_reached(&s->island, cell + s->board->step[direction]))
                ints_push(s->job, &s->stored, side_literal(s, cell, direction));
        }
    }
    return stored_close(s, first);
}

static bool empty_island(solver *s, int origin) {
    int count = flood(s, &s->island, origin), cut = store_cut(s);
    const int *cells = s->island.reached;
    for (int i = 0; i < count; i++)
        if (s->value[literal_of(cells[i], VAR_CELL)] > 0)
            return imply(s, negated(literal_of(cells[i], VAR_CELL)), BY_STORED, cut);
    for (int i = 0; i < count; i++)
        imply(s, negated(literal_of(cells[i], VAR_CELL)), BY_STORED, cut);
    return true;
}

/* The cell that has been visited for longest, or 0. */
static int find_anchor(const solver *s) {
    if (s->board->start || s->board->goal)
        return s->board->start ? s->board->start : s->board->goal;
    int anchor = 0, position = INT32_MAX;
    for (int cell = 0; cell < s->board->size; cell++) {
        int visited = literal_of(cell, VAR_CELL);
        if (true_before(s, visited, position)) {
            anchor = cell;
            position = s->assigned[var_of(visited)].position;
        }
    }
    return anchor;
}

bool reach_propagate(solver *s) {
    if (--s->flood_countdown > 0 || (s->board->size > LARGE_BOARD && !job_running(s->job)))
        return true;
    int anchor = find_anchor(s);
    if (!anchor)
        return true;
    s->work += (uint64_t)flood(s, &s->mainland, anchor) / CELLS_PER_ASSIGNMENT;
    bool consistent = true;
    for (int cell = 0; cell < s->board->size && consistent; cell++)
        if (!bfs_has_reached(&s->mainland, cell) && s->value[literal_of(cell, VAR_CELL)] >= 0)
            consistent = empty_island(s, cell);
    int longer =
        MIN(s->flood_interval + 1 + s->flood_interval / SLOWING, s->board->size / CELLS_PER_TURN);
    s->flood_interval = consistent ? longer : s->flood_interval / QUICKENING;
    s->flood_countdown = s->flood_interval;
    return consistent || job_failed(s->job);
}
