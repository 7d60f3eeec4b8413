/* Pushes out or flattens a bump, which changes the length by two:
 *
 *     a--b          a  b
 *             <->   |  |
 *     c  d          c--d
 *
 * A free end can also take or give up a single step. */
#include "search/extreme/fit.h"

#include <string.h>

typedef struct fitter {
    const board *board;
    uint8_t *sides;
    int excess; /* steps */
} fitter;

static void toggle_bump(fitter *f, int a, int along, int out) {
    const board *board = f->board;
    int b = a + board->step[along], c = a + board->step[out], d = b + board->step[out];
    if (!(board->open[a] >> along & board->open[a] >> out & board->open[b] >> out &
          board->open[c] >> along & 1))
        return;
    bool flattens = f->excess > 1 &&
                    (f->sides[a] >> out & f->sides[b] >> out & f->sides[c] >> along &
                     ~f->sides[a] >> along & 1) &&
                    !board->required[c] && !board->required[d];
    bool pushes = f->excess < -1 && (f->sides[a] >> along & ~board->required[a] >> along & 1) &&
                  !f->sides[c] && !f->sides[d];
    if (!flattens && !pushes)
        return;
    toggle_side(board, f->sides, a, along);
    toggle_side(board, f->sides, a, out);
    toggle_side(board, f->sides, b, out);
    toggle_side(board, f->sides, c, along);
    f->excess += flattens ? -2 : 2;
}

static void move_end(fitter *f, int cell, int direction) {
    const board *board = f->board;
    if (direction_count(f->sides[cell]) != 1 || board_is_end(board, cell) ||
        !(board->open[cell] >> direction & 1))
        return;
    bool retreats = f->excess > 0 && f->sides[cell] >> direction & 1 && !board->required[cell];
    if (retreats || (f->excess < 0 && !f->sides[cell + board->step[direction]])) {
        toggle_side(board, f->sides, cell, direction);
        f->excess += retreats ? -1 : 1;
    }
}

void offer_fitted(job *job, incumbent *incumbent, const uint8_t *sides, int steps) {
    const board *board = incumbent->board;
    if (incumbent->aim * (steps - incumbent_target(incumbent)) < 0)
        return;
    struct job scope = job_nested(job);
    fitter f = {board, NEW_ARRAY(&scope, uint8_t, board->size),
                steps - MAX(MIN(steps, board->max_steps), board->min_steps)};
    route route;
    if (route_init(&scope, board, &route)) {
        memcpy(f.sides, sides, (size_t)board->size);
        for (int before = 0; f.excess != 0 && f.excess != before && job_running(&scope);) {
            before = f.excess;
            for (int cell = 0; cell < board->size; cell++) {
                for (int direction = 0; f.sides[cell] && direction < DIRECTIONS; direction++) {
                    move_end(&f, cell, direction);
                    toggle_bump(&f, cell, direction, turned(direction, 1));
                }
            }
        }
        route_from_sides(&route, board, f.sides);
        incumbent_offer(incumbent, &route);
    }
    job_end(&scope);
}
