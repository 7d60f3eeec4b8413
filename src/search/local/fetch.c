#include "search/local/fetch.h"

#include "instance/bfs.h"

enum { TRIES = 6, LONGEST_CUT = 8, TAKEN = FREE + 1 };

typedef struct fetcher {
    stretcher *stretcher;
    bfs ways[2]; /* from the cell being fetched to the path, for the way out and the way back */
} fetcher;

/* Searches the free cells from `origin` for the path: for `target`, or any cell of it if that is 0.
 * Returns the cell reached, or 0. */
static int find_way(stretcher *s, bfs *way, int origin, int target) {
    way->spin = rng_below(s->random, DIRECTIONS);
    for (int cell = bfs_start(way, origin); cell && job_running_at(s->job, s->work++);
         cell = bfs_next(way)) {
        if (s->leaves[cell] == FREE)
            bfs_spread(way, cell, s->board->open[cell]);
        else if (!target || cell == target)
            return cell;
    }
    return 0;
}

/* Follows a way back from `end` to the cell being fetched. It either reserves or frees the cells
 * between, and returns the number of steps. */
static int reserve_way(stretcher *s, const bfs *way, int end, int wanted, uint8_t state) {
    int steps = 1;
    for (int cell = end; (cell = bfs_parent(way, cell)) != wanted; steps++)
        s->leaves[cell] = state;
    return steps;
}

/* Lays a way into the path, towards the fetched cell or away from it. */
static void lay_way(stretcher *s, const bfs *way, int end, int wanted, bool towards) {
    for (int cell = end; cell != wanted; cell = bfs_parent(way, cell), s->steps++) {
        int inwards = bfs_way_back(way, cell);
        int from = towards ? cell : bfs_parent(way, cell),
            direction = towards ? inwards : opposite(inwards);
        s->leaves[from] = (uint8_t)direction;
        s->missed -= worth_of(s->board, from, direction);
    }
}

/* The steps between two cells of the path, or 0 if they meet a requirement. */
static int spare_steps(const stretcher *s, int first, int last) {
    int steps = 0;
    for (int cell = first; cell != last; cell = successor(s, cell), steps++)
        if (cell == first ? s->board->required[cell] >> s->leaves[cell] & 1
                          : s->board->required[cell])
            return 0;
    return steps;
}

static void take_up(stretcher *s, int first, int last) {
    for (int cell = first, next; cell != last; cell = next, s->steps--) {
        next = successor(s, cell);
        s->missed += worth_of(s->board, cell, s->leaves[cell]);
        s->leaves[cell] = FREE;
    }
}

/* Replaces a few steps beside the nearest cell of the path by a trip to `wanted`. */
static void try_trip(fetcher *f, int wanted) {
    stretcher *s = f->stretcher;
    int near = find_way(s, &f->ways[0], wanted, 0), other = near;
    bool ahead = rng_percent(s->random, 50);
    for (int cut = rng_between(s->random, 1, LONGEST_CUT); near && cut > 0; cut--)
        if (!ahead || other != s->board->goal)
            other = ahead ? successor(s, other) : predecessor(s, other);
    int first = ahead ? near : other, last = ahead ? other : near,
        saved = spare_steps(s, first, last);
    if (!saved)
        return;
    int steps = reserve_way(s, &f->ways[0], near, wanted, TAKEN);
    bool returns = find_way(s, &f->ways[1], wanted, other);
    reserve_way(s, &f->ways[0], near, wanted, FREE);
    if (!returns || s->steps - saved + steps + reserve_way(s, &f->ways[1], other, wanted, FREE) >
                        s->board->max_steps)
        return;
    take_up(s, first, last);
    lay_way(s, &f->ways[!ahead], first, wanted, true);
    lay_way(s, &f->ways[ahead], last, wanted, false);
}

void fetch_required(stretcher *s) {
    const board *board = s->board;
    job scope = job_nested(s->job);
    fetcher f = {.stretcher = s};
    for (int i = 0; i < 2; i++)
        bfs_init(&scope, board, &f.ways[i]);
    int offset = rng_below(s->random, board->size);
    for (int i = 0; i < TRIES * board->size && !job_failed(&scope) && !job_failed(s->job); i++) {
        int cell = (i + offset) % board->size;
        if (board->required[cell] && s->leaves[cell] == FREE)
            try_trip(&f, cell);
    }
    job_end(&scope);
}
