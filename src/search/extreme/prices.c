/* A path gives each cell at most two steps, and a fixed end one. The most steps that can be chosen
 * so, joined up or not, are a largest matching between the two colours of a chessboard.
 *
 * By Konig's theorem a set of cells and steps proves that number: every step touches the set. Its
 * cells get a price, and a path falls short of the bound by just what it leaves unpaid. There is
 * such a set for each colour, and the sum of both tells more than either. */
#include "search/extreme/prices.h"

#include "instance/bfs.h"

typedef struct matching {
    job *job;
    const board *board;
    uint8_t *sides;
    bool *stuck; /* by cell: an alternating way leads here from a cell that stays in need */
    bfs search;
    uint64_t turns;
} matching;

static bool lacks_step(const matching *m, int cell) {
    return m->board->open[cell] &&
           direction_count(m->sides[cell]) < 2 - board_is_end(m->board, cell);
}

static int colour_of(const board *board, int cell) {
    return board_colour(board, board_cell(board, cell));
}

/* Follows ways that add and remove steps by turns, to another cell in need. A search that fails
 * would fail again, so its cells are passed over from then on. */
static bool augment(matching *m, int origin) {
    const board *board = m->board;
    bfs *search = &m->search;
    int colour = colour_of(board, origin);
    for (int cell = bfs_start(search, origin); cell && job_running_at(m->job, m->turns++);
         cell = bfs_next(search)) {
        bool adds = colour_of(board, cell) == colour;
        if (!adds && lacks_step(m, cell)) {
            for (; cell != origin; cell = bfs_parent(search, cell))
                toggle_side(board, m->sides, cell, bfs_way_back(search, cell));
            return true;
        }
        if (!m->stuck[cell])
            bfs_spread(search, cell,
                       adds ? board->open[cell] & ~(unsigned)m->sides[cell] : m->sides[cell]);
    }
    for (int i = 0; i < search->count; i++)
        m->stuck[search->reached[i]] = true;
    return false;
}

/* Returns how many steps it has chosen. */
static int match_greedily(matching *m) {
    int steps = 0;
    for (int cell = 0; cell < m->board->size; cell++) {
        for (int direction = RIGHT; direction <= DOWN; direction++) {
            if (m->board->open[cell] >> direction & 1 && lacks_step(m, cell) &&
                lacks_step(m, cell + m->board->step[direction])) {
                toggle_side(m->board, m->sides, cell, direction);
                steps++;
            }
        }
    }
    return steps;
}

int set_prices(job *job, const board *board, uint8_t *prices) {
    struct job scope = job_nested(job);
    matching m = {&scope, board, NEW_ARRAY(&scope, uint8_t, board->size),
                  NEW_ARRAY(&scope, bool, board->size), .turns = 0};
    int steps = bfs_init(&scope, board, &m.search) && !job_failed(&scope) ? match_greedily(&m) : 0;
    for (int colour = 0; colour < 2 && !job_failed(&scope); colour++) {
        memset(m.stuck, 0, (size_t)board->size);
        for (int cell = 0; cell < board->size; cell++)
            while (lacks_step(&m, cell) && colour_of(board, cell) == colour &&
                   !job_failed(&scope) && augment(&m, cell))
                steps++;
        for (int cell = 0; cell < board->size; cell++)
            if (board->open[cell] && m.stuck[cell] == (colour_of(board, cell) != colour))
                prices[cell]++;
    }
    return job_end(&scope) == GW_OK ? steps : board->usable;
}
