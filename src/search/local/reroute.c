#include "search/local/reroute.h"

enum { LONGEST_CUT = 12, LONGEST_GAIN = 24, LONGEST_DETOUR = LONGEST_CUT + LONGEST_GAIN };
enum { DETOUR_BUDGET = 60 };                     /* search steps */
enum { POLLED_CELLS = 256, CELLS_PER_STEP = 8 }; /* passing over that many costs a search step */

typedef struct detour {
    uint8_t moves[LONGEST_DETOUR];
    int steps, worth;
} detour;

typedef struct detour_frame {
    int cell, worth;
    gw_cell to_go;
    int spin, tried;
} detour_frame;

/* Searches the free cells in random order for a way from `from` to `to` of at most `limit` steps
 * that is no worse than `best`. Taking equals too keeps the gaps moving until they meet. */
static void find_detour(stretcher *s, int from, int to, int limit, detour *best) {
    const board *board = s->board;
    gw_cell a = board_cell(board, from), b = board_cell(board, to);
    detour_frame stack[LONGEST_DETOUR];
    detour way = {0};
    int depth = 0, budget = DETOUR_BUDGET;
    bool replaced = false;
    stack[0] = (detour_frame){from, 0, {b.row - a.row, b.col - a.col}, rng_below(s->random, 4), 0};
    while (depth >= 0) {
        detour_frame *top = &stack[depth];
        if (top->tried == DIRECTIONS || budget <= 0) {
            s->leaves[top->cell] = FREE;
            depth--;
            continue;
        }
        int direction = turned(top->spin, top->tried++), next = top->cell + board->step[direction];
        gw_cell to_go = cell_towards(top->to_go, opposite(direction));
        if (!(board->open[top->cell] >> direction & 1) || (s->leaves[next] != FREE && next != to) ||
            depth + 1 + abs(to_go.row) + abs(to_go.col) > limit)
            continue;
        s->leaves[top->cell] = way.moves[depth] = (uint8_t)direction;
        way.steps = depth + 1;
        way.worth = top->worth + worth_of(board, top->cell, direction);
        s->work++;
        budget--;
        if (next != to) {
            stack[++depth] =
                (detour_frame){next, way.worth, to_go, (int)(rng_next(s->random) & 3), 0};
        } else if (way.worth > best->worth ||
                   (way.worth == best->worth && way.steps >= best->steps + replaced)) {
            *best = way;
            replaced = true;
        }
    }
}

/* Takes up a few steps around a cell of the path, and lays the best way found in their place. */
static void reroute(stretcher *s, int cell) {
    const board *board = s->board;
    int cut = rng_between(s->random, 1, LONGEST_CUT);
    for (int back = rng_below(s->random, cut + 1); back > 0; back--)
        cell = predecessor(s, cell);
    detour old = {0};
    int end = cell;
    for (; old.steps < cut && end != board->goal; old.steps++) {
        int direction = old.moves[old.steps] = s->leaves[end];
        old.worth += worth_of(board, end, direction);
        s->leaves[end] = FREE;
        end += board->step[direction];
    }
    if (old.steps == 0)
        return;
    int gain = rng_between(s->random, 2, LONGEST_GAIN);
    detour best = old;
    find_detour(s, cell, end, old.steps + MIN(gain, board->max_steps - s->steps), &best);
    for (int i = 0; i < best.steps; i++) {
        s->leaves[cell] = best.moves[i];
        cell = successor(s, cell);
    }
    s->steps += best.steps - old.steps;
    s->missed -= best.worth - old.worth;
    s->reroutes++;
}

static bool misses_link(const stretcher *s, int cell) {
    for (unsigned links = s->board->required[cell] & ALL_SIDES; links; links &= links - 1) {
        int direction = first_direction(links);
        if (s->leaves[cell] != direction &&
            s->leaves[cell + s->board->step[direction]] != opposite(direction))
            return true;
    }
    return false;
}

void mend(stretcher *s) {
    const board *board = s->board;
    for (int cell = 0; cell < board->size && !is_finished(s); cell++) {
        if (cell % POLLED_CELLS == 0 && !job_running(s->job))
            return;
        if (!board->open[cell] || (s->leaves[cell] != FREE && !misses_link(s, cell)))
            continue;
        int beside = cell + board->step[rng_next(s->random) & 3];
        if (s->leaves[beside] != FREE)
            reroute(s, beside);
    }
    s->work += (uint64_t)board->size / CELLS_PER_STEP;
}
