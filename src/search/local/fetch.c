#include "search/local/stretcher.h"

enum { TRIES = 6, LONGEST_CUT = 8, TAKEN = FREE + 1 };

typedef struct fetcher {
    stretcher *stretcher;
    int *queue;
    uint8_t *entered[2]; /* by cell, for the way out and the way back: 1 + a direction, or 0 */
    int queued;
} fetcher;

/* Searches the free cells from `origin` for the path: for `target`, or any cell of it if that is 0.
 * Returns the cell reached, or 0. */
static int find_way(fetcher *f, uint8_t *entered, int origin, int target) {
    stretcher *s = f->stretcher;
    int spin = rng_below(s->random, DIRECTIONS), head = f->queued;
    f->queue[f->queued++] = origin;
    entered[origin] = 1;
    for (; head < f->queued && job_running_at(s->job, s->work++); head++) {
        for (int turn = 0, cell = f->queue[head]; turn < DIRECTIONS; turn++) {
            int direction = turned(spin, turn), next = cell + s->board->step[direction];
            bool unused = s->leaves[next] == FREE;
            if (!(s->board->open[cell] >> direction & 1) || entered[next] ||
                (!unused && target && next != target))
                continue;
            entered[next] = (uint8_t)(direction + 1);
            f->queue[f->queued++] = next;
            if (!unused)
                return next;
        }
    }
    return 0;
}

/* Follows a way back from `end` to the cell being fetched. It either reserves or frees the cells
 * between, and returns the number of steps. */
static int reserve_way(stretcher *s, const uint8_t *entered, int end, int wanted, uint8_t state) {
    int steps = 1;
    for (int cell = end; (cell -= s->board->step[entered[cell] - 1]) != wanted; steps++)
        s->leaves[cell] = state;
    return steps;
}

/* Lays a way into the path, towards the fetched cell or away from it. */
static void lay_way(stretcher *s, const uint8_t *entered, int end, int wanted, bool towards) {
    for (int cell = end, nearer; cell != wanted; cell = nearer, s->steps++) {
        int outwards = entered[cell] - 1;
        nearer = cell - s->board->step[outwards];
        int from = towards ? cell : nearer, direction = towards ? opposite(outwards) : outwards;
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
    int near = find_way(f, f->entered[0], wanted, 0), other = near;
    bool ahead = rng_percent(s->random, 50);
    for (int cut = rng_between(s->random, 1, LONGEST_CUT); near && cut > 0; cut--)
        if (!ahead || other != s->board->goal)
            other = ahead ? successor(s, other) : predecessor(s, other);
    int first = ahead ? near : other, last = ahead ? other : near,
        saved = spare_steps(s, first, last);
    if (!saved)
        return;
    int steps = reserve_way(s, f->entered[0], near, wanted, TAKEN);
    bool returns = find_way(f, f->entered[1], wanted, other);
    reserve_way(s, f->entered[0], near, wanted, FREE);
    if (!returns || s->steps - saved + steps + reserve_way(s, f->entered[1], other, wanted, FREE) >
                        s->board->max_steps)
        return;
    take_up(s, first, last);
    lay_way(s, f->entered[!ahead], first, wanted, true);
    lay_way(s, f->entered[ahead], last, wanted, false);
}

void fetch_required(stretcher *s) {
    const board *board = s->board;
    job scope = job_nested(s->job);
    fetcher f = {.stretcher = s, .queue = NEW_ARRAY(&scope, int, 2 * board->size)};
    for (int i = 0; i < 2; i++)
        f.entered[i] = NEW_ARRAY(&scope, uint8_t, board->size);
    int offset = rng_below(s->random, board->size);
    for (int i = 0; i < TRIES * board->size && !job_failed(&scope) && !job_failed(s->job); i++) {
        int cell = (i + offset) % board->size;
        if (board->required[cell] && s->leaves[cell] == FREE)
            try_trip(&f, cell);
        while (f.queued > 0) {
            int seen = f.queue[--f.queued];
            f.entered[0][seen] = f.entered[1][seen] = 0;
        }
    }
    job_end(&scope);
}
