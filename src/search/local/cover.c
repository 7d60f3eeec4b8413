#include "search/local/cover.h"

#include "instance/variant.h"

enum { NEARBY = 400 }; /* cells that a search may visit when it only shakes things up */

typedef struct cover {
    job *job;
    board *board; /* a copy, from which cells may be left out */
    int spare;    /* so many more */
    rng *random;
    uint8_t *sides, *entered_by;
    int *queue, *piece; /* `piece` is a union-find forest over the path and the loops */
    uint32_t *seen, stamp;
    uint64_t work;
} cover;

static bool lacks_step(const cover *c, int cell) {
    return c->board->open[cell] &&
           direction_count(c->sides[cell]) < 2 - board_is_end(c->board, cell);
}

static void match_greedily(cover *c) {
    const board *board = c->board;
    for (int cell = 0; cell < board->size; cell++)
        c->sides[cell] = board->required[cell] & ALL_SIDES;
    for (int cell = 0; cell < board->size; cell++)
        for (int direction = RIGHT; direction <= DOWN; direction++)
            if (((board->open[cell] & ~c->sides[cell]) >> direction & 1) && lacks_step(c, cell) &&
                lacks_step(c, cell + board->step[direction]))
                toggle_side(board, c->sides, cell, direction);
}

/* Gives `origin` one more step along a way that adds and removes steps by turns and ends at another
 * cell in need. The queue holds each cell with whether it is to add. */
static bool augment(cover *c, int origin, unsigned banned, int limit) {
    const board *board = c->board;
    int queued = 0, spin = (int)(rng_next(c->random) & 3);
    c->queue[queued++] = 2 * origin + 1;
    c->seen[origin] = ++c->stamp;
    for (int head = 0; head < MIN(queued, limit) && job_running_at(c->job, c->work++); head++) {
        int cell = c->queue[head] / 2;
        bool adds = c->queue[head] & 1;
        unsigned sides = adds ? board->open[cell] & ~(unsigned)c->sides[cell] & ~(head ? 0 : banned)
                              : c->sides[cell] & ~(unsigned)board->required[cell];
        for (int turn = 0; turn < DIRECTIONS; turn++) {
            int direction = turned(spin, turn), next = cell + board->step[direction];
            if (!(sides >> direction & 1) || c->seen[next] == c->stamp)
                continue;
            c->seen[next] = c->stamp;
            c->entered_by[next] = (uint8_t)direction;
            c->queue[queued++] = 2 * next + !adds;
            if (!adds || !lacks_step(c, next))
                continue;
            for (; next != origin; next -= board->step[c->entered_by[next]])
                toggle_side(board, c->sides, next, opposite(c->entered_by[next]));
            return true;
        }
    }
    return false;
}

/* Its neighbour may then lack a step. */
static bool leave_out(cover *c, int cell) {
    if (c->spare == 0 || c->board->required[cell])
        return false;
    if (c->sides[cell])
        toggle_side(c->board, c->sides, cell, first_direction(c->sides[cell]));
    board_close_cell(c->board, cell);
    c->board->usable--;
    c->spare--;
    return true;
}

/* Returns a cell that stays in need, or 0. */
static int match_all(cover *c) {
    match_greedily(c);
    for (int before = 0; before != c->board->usable;) {
        before = c->board->usable;
        for (int cell = 0; cell < c->board->size; cell++)
            while (lacks_step(c, cell))
                if (!augment(c, cell, 0, INT32_MAX) && !leave_out(c, cell))
                    return cell;
    }
    return 0;
}

static int piece_of(cover *c, int cell) {
    while (c->piece[cell] != cell)
        cell = c->piece[cell] = c->piece[c->piece[cell]];
    return cell;
}

static bool unite(cover *c, int a, int b) {
    a = piece_of(c, a);
    b = piece_of(c, b);
    c->piece[MAX(a, b)] = MIN(a, b);
    return a != b;
}

/* Where two pieces run side by side, crossing over makes them one. */
static bool merge_across(cover *c, int cell, int along) {
    const board *board = c->board;
    int across = RIGHT + DOWN - along;
    int ahead = cell + board->step[along], beside = cell + board->step[across];
    unsigned spare = c->sides[cell] & c->sides[beside] &
                     ~(unsigned)(board->required[cell] | board->required[beside]);
    if (!(spare >> along & 1) || !((board->open[cell] & board->open[ahead]) >> across & 1) ||
        !unite(c, cell, beside))
        return false;
    toggle_side(board, c->sides, cell, along);
    toggle_side(board, c->sides, beside, along);
    toggle_side(board, c->sides, cell, across);
    toggle_side(board, c->sides, ahead, across);
    return true;
}

/* Returns how many pieces are left. */
static int merge_pieces(cover *c) {
    const board *board = c->board;
    int pieces = board->usable;
    for (int cell = 0; cell < board->size; cell++)
        c->piece[cell] = cell;
    for (int cell = 0; cell < board->size && job_running_at(c->job, c->work++); cell++)
        for (int direction = RIGHT; direction <= DOWN; direction++)
            if (c->sides[cell] >> direction & 1)
                pieces -= unite(c, cell, cell + board->step[direction]);
    for (int cell = 0; cell < board->size && job_running_at(c->job, c->work++); cell++)
        if (c->sides[cell])
            pieces -= merge_across(c, cell, RIGHT) + merge_across(c, cell, DOWN);
    return pieces;
}

/* Matches anew around some of the cells where two pieces touch. */
static void shake(cover *c) {
    const board *board = c->board;
    for (int cell = 0; cell < board->size && job_running_at(c->job, c->work++); cell++) {
        uint64_t bits = rng_next(c->random);
        int look = (int)(bits & 3), drop = (int)(bits >> 2 & 3);
        unsigned spare = c->sides[cell] & ~(unsigned)board->required[cell];
        if (!(board->open[cell] >> look & 1) || !(spare >> drop & 1) ||
            piece_of(c, cell) == piece_of(c, cell + board->step[look]))
            continue;
        toggle_side(board, c->sides, cell, drop);
        if (!augment(c, cell, 1U << drop, NEARBY))
            toggle_side(board, c->sides, cell, drop);
    }
}

bool cover_board(job *job, const board *board, rng *random, uint64_t budget, route *found) {
    struct job scope = job_nested(job);
    struct board copy;
    cover c = {.job = &scope, .board = &copy, .spare = spare_cells(board), .random = random};
    board_copy(&scope, board, &copy);
    c.sides = NEW_ARRAY(&scope, uint8_t, board->size);
    c.entered_by = NEW_ARRAY(&scope, uint8_t, board->size);
    c.queue = NEW_ARRAY(&scope, int, board->size);
    c.piece = NEW_ARRAY(&scope, int, board->size);
    c.seen = NEW_ARRAY(&scope, uint32_t, board->size);
    bool whole = false;
    int needy = job_failed(&scope) ? 0 : match_all(&c);
    if (needy && board_is_full(board))
        job_prove_none(&scope, "cover",
                       "the path must use every cell, and those around (%d,%d) have "
                       "too few neighbours of the other colour",
                       board_cell(board, needy).row, board_cell(board, needy).col);
    if (!needy && !job_failed(&scope) && copy.usable <= cells_of_steps(board, board->max_steps)) {
        c.work = 0;
        while (!(whole = merge_pieces(&c) == 1) && c.work < budget && !job_failed(&scope))
            shake(&c);
    }
    if (whole)
        route_from_sides(found, board, c.sides);
    job_end(&scope);
    return whole;
}
