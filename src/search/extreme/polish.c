/* Ties are broken at random, which lets unused cells wander until two of different colours meet and
 * can join the path. Windows grow while nothing improves, and shrink when one proves too dear. */
#include "search/extreme/polish.h"

#include "search/extreme/priced.h"

enum { SMALLEST_WINDOW = 36, PATIENCE = 12, ODDS_OF_PLAIN_CENTRE = 48 };
static const double NS_PER_WINDOW_CELL = 600, NS_PER_PATH_STEP = 4, MOST_PER_WINDOW = 6e6;

bool polisher_init(job *job, const board *board, aim aim, const uint8_t *prices, const route *path,
                   polisher *p) {
    *p = (polisher){job,
                    board,
                    aim,
                    prices,
                    .sides = NEW_ARRAY(job, uint8_t, board->size),
                    .steps = path->steps,
                    .window = *board,
                    .size = SMALLEST_WINDOW};
    p->window.open = NEW_ARRAY(job, uint8_t, board->size);
    p->window.required = NEW_ARRAY(job, uint8_t, board->size);
    p->scratch = NEW_ARRAY(job, int, board->size);
    if (!bfs_init(job, board, &p->ball))
        return false;
    toggle_route(board, path, p->sides);
    memcpy(p->window.open, p->sides, (size_t)board->size);
    walk w = walk_along(board, path);
    for (p->ends[0] = w.cell; walk_on(&w);)
        p->ends[1] = w.cell;
    return true;
}

/* For a longer path, mostly the priced cells that it leaves out; for a shorter one, its own. */
static int pick_centre(polisher *p, double *effort) {
    const board *board = p->board;
    for (;;) {
        int cell = 1 + rng_below(&p->random, board->size - 1);
        bool promising = p->aim == MAXIMISE ? !p->sides[cell] && p->prices[cell] : p->sides[cell];
        if (board->open[cell] &&
            (promising || (p->aim == MAXIMISE && rng_below(&p->random, ODDS_OF_PLAIN_CENTRE) == 0)))
            return cell;
        *effort -= NS_PER_PATH_STEP;
    }
}

/* Returns whether the ball meets the path. */
static bool grow_ball(polisher *p, int centre) {
    bool meets = false;
    p->ball.spin = rng_below(&p->random, DIRECTIONS);
    for (int cell = bfs_start(&p->ball, centre); cell && p->ball.count < p->size;
         cell = bfs_next(&p->ball))
        bfs_spread(&p->ball, cell, p->board->open[cell]);
    for (int i = 0; i < p->ball.count; i++)
        meets |= p->sides[p->ball.reached[i]] != 0;
    return meets;
}

/* Opens the steps within the ball, and requires the path's steps out of it. An end outside is
 * fixed, and listed behind the ball's cells. Returns how many cells that makes. */
static int open_window(polisher *p) {
    const board *board = p->board;
    int count = p->ball.count;
    for (int i = 0; i < count; i++) {
        int cell = p->ball.reached[i];
        unsigned inner = 0;
        for (int direction = 0; direction < DIRECTIONS; direction++)
            inner |= (unsigned)bfs_has_reached(&p->ball, cell + board->step[direction])
                     << direction;
        p->window.open[cell] |= (uint8_t)(board->open[cell] & inner);
        p->window.required[cell] = (uint8_t)(board->required[cell] | (p->sides[cell] & ~inner));
    }
    int ends[2] = {board->start, board->goal};
    for (int k = 0; k < 2 && !board_has(board, FEATURE_LOOP); k++)
        if (!bfs_has_reached(&p->ball, p->ends[k]))
            ends[k] = p->ball.reached[count++] = p->ends[k];
    p->window.start = ends[0];
    p->window.goal = ends[1];
    return count;
}

static void close_window(polisher *p) {
    for (int i = 0; i < p->ball.count; i++) {
        int cell = p->ball.reached[i];
        p->window.open[cell] = p->sides[cell];
        p->window.required[cell] = 0;
    }
}

static void adopt(polisher *p, const network *net, const bool *taken) {
    int next_free_end = p->window.start != 0;
    for (int i = 0; i < net->edge_count; i++) {
        const edge *e = &net->edges[i];
        int cell = net->nodes[e->from].cell;
        if (e->to == HUB && taken[i] && !e->required) {
            p->ends[next_free_end++] = cell;
        } else if (e->to != HUB && taken[i] != (p->sides[cell] >> e->direction & 1)) {
            toggle_edge(net, e, p->sides);
            p->steps += taken[i] ? e->steps : -e->steps;
        }
    }
}

/* Returns false if the window was too dear. */
static bool solve_window(polisher *p, double *effort) {
    job scope = job_nested(p->job);
    network net;
    ordering order;
    double allowed = MOST_PER_WINDOW;
    verdict verdict = UNDECIDED;
    if (network_among(&scope, &p->window, p->ball.reached, open_window(p), p->scratch, &net) &&
        find_ordering(&scope, &net, 0, &order)) {
        bool *taken = NEW_ARRAY(&scope, bool, net.edge_count);
        verdict = sweep_priced(
            &scope, (priced_sweep){&net, &order, p->aim, p->prices, p->steps, &p->random}, &allowed,
            taken);
        assert(verdict != EXHAUSTED); /* the path itself is a solution */
        if (verdict == FOUND)
            adopt(p, &net, taken);
    }
    close_window(p);
    *effort -= MOST_PER_WINDOW - allowed + p->ball.count * NS_PER_WINDOW_CELL +
               p->steps * NS_PER_PATH_STEP;
    job_count(&scope, COUNTER_WINDOWS, 1);
    job_end(&scope);
    return verdict == FOUND;
}

void polish(polisher *p, int goal, double effort) {
    while (p->aim * (goal - p->steps) > 0 && effort > 0 && job_running(p->job)) {
        int before = p->steps;
        effort -= p->size * NS_PER_PATH_STEP;
        if (!grow_ball(p, pick_centre(p, &effort)))
            continue;
        if (!solve_window(p, &effort))
            p->size = MAX(p->size - p->size / 3, SMALLEST_WINDOW);
        p->idle = p->steps == before ? p->idle + 1 : 0;
        if (p->idle % PATIENCE == PATIENCE - 1)
            p->size = MIN(p->size + p->size / 16, p->board->size);
    }
}
