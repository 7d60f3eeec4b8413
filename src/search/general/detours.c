/* Simulated annealing on one path. A move takes up a few steps, and lays a random way through the
 * free cells in their place. At a free end the new way leads anywhere.
 *
 *     a--b--c--d        a--b  .  d
 *                  ->      |     |
 *     .  .  .  .        .  o--o--o
 *
 * Invariant: the path keeps to the graph, keeps apart if it must, and meets the stops in turn. All
 * other rules are in its score. A run that has stalled begins again from the router. */
#include "search/general/detours.h"

#include <math.h>
#include <string.h>

#include "instance/accept.h"
#include "search/general/router.h"
#include "search/general/score.h"

enum { LONGEST_CUT = 16, LONGEST_GAIN = 20, LONGEST_WAY = LONGEST_CUT + LONGEST_GAIN };
enum { SPARE_STEPS = 12 };                        /* of the search for a way */
enum { AIM_PRICE = 2 };                           /* of a step */
enum { PATIENCE = 1500, PATIENCE_PER_CELL = 12 }; /* tries */
enum { FORWARDS, BACKWARDS, NO_STEP = DIRECTIONS };
enum { CELLS_PER_STOP = 12, CELLS_PER_DETOUR = 16 /* of the router, in the same time */ };

typedef struct way {
    int steps;
    uint8_t moves[LONGEST_WAY];
} way;

/* The steps of the path that a move replaces. */
typedef struct cut {
    int heading;  /* FORWARDS or BACKWARDS along the path */
    int from, to; /* these stay; `to` is 0 if the cut takes a free end with it */
    int segments[CHAINS];
    way old;
} cut;

struct detourer {
    job *job;
    const board *board;
    incumbent *incumbent;
    rng random;
    score score;
    uint8_t *onward[2];      /* by heading and cell: the next step */
    int ends[2];             /* by heading */
    int *segment_of[CHAINS]; /* by cell; for a stop, the one that begins there */
    int *cells, *place,
        cell_count; /* those of the path in no order; by cell, 1 + its place there */
    uint8_t *is_taken;
    double gain_price; /* of the objective */
    route scratch;
    uint64_t tries, allowed, restarts, next_restart, next_offer;
    double least_error; /* in this run */
};

bool detours_suit(const board *board) {
    return !board_has(board, FEATURE_MONOTONE) && !board_is_full(board) &&
           count_stops(board) <= MIN(MOST_STOPS, 12 + board->usable / CELLS_PER_STOP);
}

static bool is_by_weight(const detourer *d) {
    return d->incumbent && !is_by_length(d->incumbent);
}

static double typical_weight(const board *board) {
    double sum = 1;
    for (int cell = 0; cell < board->size; cell++)
        for (int kind = 0; kind < WEIGHT_KINDS && board->open[cell]; kind++)
            sum += (double)llabs(weight_at(&board->weights, kind, cell));
    return sum / board->usable;
}

detourer *detourer_new(job *job, const board *board, incumbent *incumbent, uint64_t seed) {
    detourer *d = NEW_ARRAY(job, detourer, 1);
    if (!d)
        return NULL;
    *d = (detourer){job,
                    board,
                    incumbent,
                    {seed},
                    .cells = NEW_ARRAY(job, int, board->size),
                    .place = NEW_ARRAY(job, int, board->size),
                    .is_taken = NEW_ARRAY(job, uint8_t, board->size)};
    for (int i = 0; i < 2; i++)
        d->onward[i] = NEW_ARRAY(job, uint8_t, board->size);
    for (int kind = 0; kind < CHAINS; kind++)
        d->segment_of[kind] = board->chains[kind].count ? NEW_ARRAY(job, int, board->size) : NULL;
    double scale = is_by_weight(d) || board_has(board, FEATURE_TOTAL) ? typical_weight(board) : 1;
    /* Without an aim, a path that is no longer than it must be leaves room for the rest. */
    d->gain_price =
        ENERGY_UNIT * (incumbent ? incumbent->aim * AIM_PRICE / (is_by_weight(d) ? scale : 1) : -1);
    if (!route_init(job, board, &d->scratch) || !score_init(job, board, scale, &d->score))
        return NULL;
    d->score.is_weighed |= is_by_weight(d);
    return d;
}

static int64_t value_of(const detourer *d) {
    return (is_by_weight(d) ? d->score.total : d->score.steps)->value;
}

static double energy_of(const detourer *d) {
    return d->score.energy - d->gain_price * (double)value_of(d);
}

static bool is_stop(const detourer *d, int cell) {
    const chain *chains = d->board->chains;
    return (chains[BY_ORDER].count && chains[BY_ORDER].is_stop[cell]) ||
           (chains[BY_NUMBER].count && chains[BY_NUMBER].is_stop[cell]) ||
           board_is_end(d->board, cell);
}

static void add_cell(detourer *d, int cell) {
    d->cells[d->cell_count++] = cell;
    d->place[cell] = d->cell_count;
    d->is_taken[cell] = true;
}

static void drop_cell(detourer *d, int cell) {
    int last = d->cells[--d->cell_count];
    d->cells[d->place[cell] - 1] = last;
    d->place[last] = d->place[cell];
    d->place[cell] = d->is_taken[cell] = 0;
}

/* ---- Beginning a run ---- */

static void clear_path(detourer *d) {
    while (d->cell_count > 0) {
        int cell = d->cells[d->cell_count - 1];
        while (d->score.sides[cell])
            score_toggle(&d->score, cell, first_direction(d->score.sides[cell]));
        drop_cell(d, cell);
    }
    for (gauge *g = d->score.steps; g < d->score.gauges + d->score.gauge_count; g++)
        gauge_add(&d->score, g, g == d->score.total ? 0 : -g->value);
}

static void adopt(detourer *d, const route *path) {
    const board *board = d->board;
    clear_path(d);
    walk w = walk_along(board, path);
    add_cell(d, d->ends[BACKWARDS] = w.cell);
    d->onward[BACKWARDS][w.cell] = NO_STEP;
    for (int kind = 0; kind < CHAINS; kind++)
        if (d->segment_of[kind])
            d->segment_of[kind][w.cell] = !board->start && board->chains[kind].is_stop[w.cell];
    while (walk_on(&w)) {
        score_toggle(&d->score, w.from, w.direction);
        d->onward[FORWARDS][w.from] = (uint8_t)w.direction;
        d->onward[BACKWARDS][w.cell] = (uint8_t)opposite(w.direction);
        if (d->place[w.cell])
            break;
        add_cell(d, d->ends[FORWARDS] = w.cell);
        d->onward[FORWARDS][w.cell] = NO_STEP;
        for (int kind = 0; kind < CHAINS; kind++) {
            if (!d->segment_of[kind])
                continue;
            gauge_add(&d->score, &d->score.segments[kind][d->segment_of[kind][w.from]], 1);
            d->segment_of[kind][w.cell] =
                d->segment_of[kind][w.from] + board->chains[kind].is_stop[w.cell];
        }
    }
    gauge_add(&d->score, d->score.steps, path->steps);
}

static void restart(detourer *d) {
    uint64_t work = CELLS_PER_DETOUR;
    const route *best = d->incumbent ? &d->incumbent->best : NULL;
    bool resumes = best && best->steps && d->restarts % 3 == 2;
    d->restarts++;
    if (!resumes &&
        !route_through_stops(d->job, d->board, &d->score.demands, &d->random, &d->scratch, &work))
        clear_path(d);
    else
        adopt(d, resumes ? best : &d->scratch);
    score_reset_prices(&d->score);
    d->tries += work / CELLS_PER_DETOUR;
    d->next_restart = d->cell_count ? UINT64_MAX : 0;
    d->least_error = HUGE_VAL;
}

/* ---- A move ---- */

static cut make_cut(const detourer *d, int from, int heading, int steps) {
    const board *board = d->board;
    cut c = {heading, from, from, .old = {0}};
    steps = MIN(steps, d->cell_count - 1);
    while (c.old.steps < steps && d->onward[heading][c.to] != NO_STEP &&
           (c.to == from || !is_stop(d, c.to))) {
        c.old.moves[c.old.steps++] = d->onward[heading][c.to];
        c.to += board->step[d->onward[heading][c.to]];
    }
    if (d->onward[heading][c.to] == NO_STEP && !board_is_end(board, c.to) &&
        (c.to == from || !is_stop(d, c.to)))
        c.to = 0;
    for (int kind = 0; kind < CHAINS; kind++)
        if (d->segment_of[kind])
            c.segments[kind] = d->segment_of[kind][from] -
                               (heading == BACKWARDS && board->chains[kind].is_stop[from]);
    return c;
}

/* How many steps the cut should gain. */
static int wanted_gain(detourer *d, const cut *c) {
    const gauge *steps = d->score.steps;
    int64_t least = steps->least - steps->value, most = steps->most - steps->value;
    for (int kind = 0; kind < CHAINS; kind++) {
        const gauge *own = d->segment_of[kind] ? &d->score.segments[kind][c->segments[kind]] : NULL;
        if (own) { /* it has the last word */
            least = MAX(MIN(least, own->most - own->value), own->least - own->value);
            most = MIN(MAX(most, own->least - own->value), own->most - own->value);
        }
    }
    bool grows = least > 0 || (most > 0 && d->gain_price > 0);
    int gain =
        grows ? rng_between(&d->random, -1, (int)MIN(least > 0 ? least + 1 : most, LONGEST_GAIN))
              : rng_between(&d->random, -3, 3 + 2 * (d->score.wrong.count > 0));
    return most < 0 ? -rng_below(&d->random, (int)MIN(2 - most, LONGEST_CUT)) : gain;
}

/* A first look at keeping apart, for a cell that a way is about to enter. */
static bool would_touch(const detourer *d, int cell, int before, int to) {
    const board *board = d->board;
    const uint8_t *taken = d->is_taken;
    for (int direction = 0; direction < DIRECTIONS; direction++) {
        int ahead = cell + board->step[direction], aside = board->step[turned(direction, 1)];
        if (taken[ahead] ? ahead != before && ahead != to
                         : board_has(board, FEATURE_APART_CORNERS) && taken[ahead + aside] &&
                               !taken[cell + aside] && ahead + aside != to)
            return true;
    }
    return false;
}

typedef struct frame {
    int cell;
    gw_cell to_go;
    int first, tried; /* directions */
} frame;

/* A depth-first search in random order, for the longest way of at most `limit` steps. */
static void find_way(detourer *d, const cut *c, int limit, way *best) {
    const board *board = d->board;
    gw_cell a = board_cell(board, c->from), b = board_cell(board, c->to);
    uint64_t bits = rng_next(&d->random);
    uint64_t straightness = bits >> 62; /* in quarters */
    frame stack[LONGEST_WAY + 1];
    way w;
    stack[0] = (frame){c->from, {b.row - a.row, b.col - a.col}, (int)(bits & 3), 0};
    best->steps = c->to ? -1 : 0;
    for (int depth = 0, budget = SPARE_STEPS + 2 * limit; depth >= 0;) {
        frame *top = &stack[depth];
        if (top->tried == DIRECTIONS || budget <= 0 ||
            best->steps + (c->to != 0) >= limit + (best->steps < 0)) {
            d->is_taken[top->cell] = depth-- == 0;
            continue;
        }
        int direction = turned(top->first, top->tried++), next = top->cell + board->step[direction];
        gw_cell to_go = cell_towards(top->to_go, opposite(direction));
        if (!(board->open[top->cell] >> direction & 1) || (d->is_taken[next] && next != c->to) ||
            (c->to && depth + 1 + abs(to_go.row) + abs(to_go.col) > limit))
            continue;
        if (board_has(board, FEATURE_APART) && next != c->to &&
            (would_touch(d, next, top->cell, c->to) ||
             (c->to && abs(top->to_go.row) + abs(top->to_go.col) == 1)))
            continue;
        w.moves[depth] = (uint8_t)direction;
        w.steps = depth + 1;
        budget--;
        if ((next == c->to || !c->to) && w.steps > best->steps)
            *best = w;
        if (next == c->to)
            continue;
        bits = rng_next(&d->random);
        d->is_taken[next] = true;
        stack[++depth] =
            (frame){next, to_go, bits >> 62 < straightness ? direction : (int)(bits & 3), 0};
    }
}

/* Marks the cells that a way has besides those of the cut. */
static void mark_way(detourer *d, const cut *c, const way *w, bool is_taken) {
    for (int i = 0, cell = c->from; i < w->steps - (c->to != 0); i++)
        d->is_taken[cell += d->board->step[w->moves[i]]] = is_taken;
}

static void toggle_way(detourer *d, const cut *c, const way *w, int sign) {
    for (int i = 0, cell = c->from; i < w->steps; cell += d->board->step[w->moves[i++]])
        score_toggle(&d->score, cell, w->moves[i]);
    gauge_add(&d->score, d->score.steps, sign * w->steps);
    for (int kind = 0; kind < CHAINS; kind++)
        if (d->segment_of[kind])
            gauge_add(&d->score, &d->score.segments[kind][c->segments[kind]], sign * w->steps);
}

static bool way_touches(const detourer *d, const cut *c, const way *w) {
    bool touches = touches_itself(d->board, d->score.sides, c->from);
    for (int i = 0, cell = c->from; i < w->steps && !touches; i++)
        touches = touches_itself(d->board, d->score.sides, cell += d->board->step[w->moves[i]]);
    return touches;
}

static void commit(detourer *d, const cut *c, const way *w) {
    const int *step = d->board->step;
    for (int i = 0, cell = c->from; i < c->old.steps - (c->to != 0); i++)
        drop_cell(d, cell += step[c->old.moves[i]]);
    int cell = c->from;
    for (int i = 0; i < w->steps; i++) {
        d->onward[c->heading][cell] = w->moves[i];
        cell += step[w->moves[i]];
        d->onward[!c->heading][cell] = (uint8_t)opposite(w->moves[i]);
        if (cell == c->to)
            return;
        add_cell(d, cell);
        for (int kind = 0; kind < CHAINS; kind++)
            if (d->segment_of[kind])
                d->segment_of[kind][cell] = c->segments[kind];
    }
    d->onward[c->heading][cell] = NO_STEP;
    d->ends[c->heading] = cell;
}

/* Often one near a member of a quota that is wrong, and now and then an end. */
static int pick_cell(detourer *d) {
    const board *board = d->board;
    uint64_t bits = rng_next(&d->random);
    if (bits % 16 == 0 && board_free_ends(board))
        return d->ends[bits >> 4 & 1];
    if (bits >> 5 & 1 && d->score.wrong.count > 0) {
        const quota *q =
            &d->score.demands
                 .quotas[d->score.wrong.items[rng_below(&d->random, d->score.wrong.count)]];
        int cell = q->size ? q->members[rng_below(&d->random, q->size)].cell : 0;
        for (bits >>= 8; bits && !d->place[cell] && board->open[cell]; bits >>= 2)
            cell += board->open[cell] >> (bits & 3) & 1 ? board->step[bits & 3] : 0;
        if (d->place[cell])
            return cell;
    }
    return d->cells[rng_below(&d->random, d->cell_count)];
}

/* Returns whether the path has changed. */
static bool try_detour(detourer *d) {
    uint64_t bits = rng_next(&d->random);
    int heading = (int)(bits & 1),
        steps = 1 + (int)(bits >> 1 & 0xff) % (bits >> 9 & 1 ? LONGEST_CUT : LONGEST_CUT / 3);
    int from = pick_cell(d);
    for (int back = rng_below(&d->random, steps + 1);
         back > 0 && d->onward[!heading][from] != NO_STEP; back--)
        from += d->board->step[d->onward[!heading][from]];
    cut c = make_cut(d, from, heading, steps);
    if (c.to == from)
        return false;
    way w;
    mark_way(d, &c, &c.old, false);
    find_way(d, &c, MAX(c.old.steps + wanted_gain(d, &c), 0), &w);
    int length = (int)d->score.steps->value - c.old.steps + w.steps;
    if (w.steps >= 0 && length >= (board_has(d->board, FEATURE_LOOP) ? 4 : 1) &&
        (w.steps != c.old.steps || memcmp(w.moves, c.old.moves, (size_t)w.steps) != 0)) {
        d->score.energy = 0;
        double before = energy_of(d),
               noise = (__builtin_clzll(bits | 1) + (double)(bits >> 16 & 63) / 64) * ENERGY_UNIT;
        toggle_way(d, &c, &c.old, -1);
        toggle_way(d, &c, &w, 1);
        if (energy_of(d) - before <= noise &&
            !(board_has(d->board, FEATURE_APART) && way_touches(d, &c, &w))) {
            commit(d, &c, &w);
            return true;
        }
        toggle_way(d, &c, &w, -1);
        toggle_way(d, &c, &c.old, 1);
    }
    mark_way(d, &c, &c.old, true);
    return false;
}

/* ---- Runs ---- */

static void write_path(const detourer *d, route *path) {
    const board *board = d->board;
    route_from_cell(path, board, board_is_reversible(board) ? 0 : d->ends[BACKWARDS],
                    d->score.sides);
}

/* Writing a path out takes long, so while it improves quickly only some are offered. */
static void offer(detourer *d) {
    incumbent *incumbent = d->incumbent;
    if (d->score.faults || incumbent->aim * (value_of(d) - incumbent_target(incumbent)) < 0 ||
        (d->tries < d->next_offer && value_of(d) != incumbent->bound))
        return;
    write_path(d, &d->scratch);
    incumbent_offer(incumbent, &d->scratch);
    d->next_offer = d->tries + (uint64_t)d->board->size / 64;
}

/* Puts off the next restart if the run has got nearer than ever. */
static void review(detourer *d) {
    score *s = &d->score;
    double error = d->incumbent ? -d->gain_price * (double)value_of(d) : 0;
    for (const gauge *g = s->gauges; g < s->gauges + s->gauge_count; g++)
        error += g->usual_price * (double)gauge_error(g);
    if (error < d->least_error) {
        d->least_error = error;
        d->next_restart = d->tries + (uint64_t)(PATIENCE_PER_CELL * d->cell_count + PATIENCE) *
                                         (8 + d->restarts) / 8;
    }
    score_reprice(d->job, s);
}

bool detourer_run(detourer *d, uint64_t tries, route *found) {
    uint64_t before = d->tries;
    for (d->allowed += MIN(tries, UINT64_MAX - d->allowed);
         d->tries < d->allowed && job_running(d->job);) {
        if (d->tries >= d->next_restart)
            restart(d);
        for (int left = 64 + d->score.gauge_count + d->cell_count / 2;
             d->cell_count && left > 0 && job_running_at(d->job, d->tries++); left--) {
            if (d->incumbent)
                offer(d);
            else if (!d->score.faults)
                break;
            try_detour(d);
        }
        if (d->incumbent ? incumbent_is_settled(d->incumbent) : d->cell_count && !d->score.faults)
            break;
        if (d->cell_count)
            review(d);
    }
    job_count(d->job, COUNTER_REROUTES, d->tries - before);
    if (found && d->cell_count)
        write_path(d, found);
    return d->cell_count && !d->score.faults;
}

void detourer_start_from(detourer *d, const route *solution) {
    adopt(d, solution);
    d->gain_price = 0;
}

bool detourer_wander(detourer *d, uint64_t *tries, route *found) {
    for (; *tries > 0 && job_running_at(d->job, d->tries++); --*tries) {
        if (d->tries % (uint64_t)(64 + d->score.gauge_count) == 0)
            score_reprice(d->job, &d->score);
        if (try_detour(d) && !d->score.faults) {
            *tries -= MIN(*tries, 1 + (uint64_t)d->cell_count / CELLS_PER_DETOUR);
            write_path(d, found);
            return true;
        }
    }
    return false;
}
