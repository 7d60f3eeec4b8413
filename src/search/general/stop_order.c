/* A small travelling-salesman problem on breadth-first distances, by simulated annealing with 2-opt
 * and relocation. Stops out of turn, and segments that get too long, are penalties. A first pass on
 * taxicab distances also chooses which members of each quota to visit. */
#include "search/general/stop_order.h"

#include <assert.h>
#include <string.h>

#include "instance/distance.h"

enum { MOVES_PER_PAIR = 40, MOST_MOVES = 150000, EXCESS_COST = 4 };

/* The stops for a quota that needs visits: a member that would help, and for a greater need the
 * last of a run of them. The members of a count lie in a line, so the path then follows that. */
typedef struct errand {
    const quota *quota;
    bool lowers;      /* the number that hold */
    int choices, run; /* of the first, among the helpful members; from there to the last */
    int stop;         /* the first's place. The last's is next */
} errand;

typedef struct salesman {
    errand errands[MOST_STOPS];
    int errand_count;
    const board *board;
    int cells[MOST_STOPS], count;
    int ranks[CHAINS][MOST_STOPS]; /* 1 + the segment that ends there, or 0 */
    int gaps[MOST_STOPS][MOST_STOPS];
} salesman;

static bool needs_visit(const quota *q) {
    int held = 0;
    for (int i = 0; i < q->size; i++)
        held += (int)(q->members[i].shapes & UNVISITED_SHAPES);
    return quota_error(q, held) > 0;
}

int count_stops(const board *board) {
    int count = 3;
    for (int cell = 0; cell < board->size; cell++)
        count += board->required[cell] && !(board->required[cell] & UNAVOIDABLE);
    for (int kind = 0; kind < CHAINS; kind++)
        count += board->chains[kind].count;
    for (int index = 0; index < board->quota_count; index++)
        count += needs_visit(&board->quotas[index]);
    for (int axis = GW_ROW; axis <= GW_COLUMN; axis++)
        for (int line = 0; line < board_lines(board, axis); line++)
            count += board_clue(board, axis, line) > 0;
    return count;
}

/* The goal is added last of all. Returns the cell's place. */
static int add_stop(salesman *s, int cell) {
    int place = 0;
    while (place < s->count && s->cells[place] != cell)
        place++;
    if (place == s->count && cell && cell != s->board->goal && s->count + 1 < MOST_STOPS)
        s->cells[s->count++] = cell;
    return place;
}

static bool helps(const errand *e, member m) {
    return (m.shapes & UNVISITED_SHAPES) == e->lowers;
}

static void choose_members(salesman *s, const errand *e, rng *random) {
    int left = rng_below(random, e->choices);
    for (const member *m = e->quota->members; m < e->quota->members + e->quota->size; m++) {
        if (helps(e, *m) && (left == 0 || left == -e->run))
            s->cells[e->stop + (left < 0)] = m->cell;
        left -= helps(e, *m);
    }
}

static void add_errand(salesman *s, const quota *q, int held, rng *random) {
    int need = quota_error(q, held);
    errand e = {q, held > q->most, 1 - need, rng_between(random, (need - 1) * 3 / 4, need - 1),
                s->count};
    for (const member *m = q->members; m < q->members + q->size; m++)
        e.choices += helps(&e, *m);
    if (e.choices <= 0 || s->count + 3 >= MOST_STOPS)
        return;
    s->count += 1 + (e.run > 0);
    s->errands[s->errand_count++] = e;
    choose_members(s, &e, random);
}

/* A path needs two, and a loop three. */
static void pad_stops(salesman *s, rng *random) {
    const board *board = s->board;
    int cell = s->count ? s->cells[0] : board->goal;
    while (!board->open[cell])
        cell = rng_below(random, board->size);
    while (s->count + (board->goal != 0) < 2 + board_has(board, FEATURE_LOOP)) {
        int direction = rng_below(random, DIRECTIONS);
        cell += board->open[cell] >> direction & 1 ? board->step[direction] : 0;
        add_stop(s, cell);
    }
}

/* Either the errands for the demands, or the cells that have been chosen for those. */
static void gather_stops(salesman *s, const demands *d, const salesman *chosen, rng *random) {
    const board *board = s->board;
    add_stop(s, board->start);
    for (int kind = 0; kind < CHAINS; kind++) {
        for (int i = 0; i < board->chains[kind].count; i++) {
            int cell = board->chains[kind].segments[i].to;
            if (cell && cell != board->goal)
                s->ranks[kind][add_stop(s, cell)] = i + 1;
        }
    }
    for (int i = 0; chosen && i < chosen->count; i++)
        add_stop(s, chosen->cells[i]);
    for (int index = 0; !chosen && index < d->count; index++)
        if (quota_error(&d->quotas[index], d->held_unvisited[index]))
            add_errand(s, &d->quotas[index], d->held_unvisited[index], random);
    if (chosen)
        pad_stops(s, random);
    for (int kind = 0; kind < CHAINS && board->goal; kind++)
        s->ranks[kind][s->count] = board->chains[kind].count;
    if (board->goal)
        s->cells[s->count++] = board->goal;
}

static void guess_gaps(salesman *s, int first, int last) {
    for (int i = first; i <= last; i++)
        for (int k = 0; k < s->count; k++)
            s->gaps[i][k] = s->gaps[k][i] =
                cell_distance(board_cell(s->board, s->cells[i]), board_cell(s->board, s->cells[k]));
}

/* Returns the penalty. */
static int64_t check_chain(const salesman *s, int kind, const int *order, bool *is_in_turn) {
    const chain *chain = &s->board->chains[kind];
    int64_t penalty = 0, steps = 0;
    for (int i = 0, reached = 0; i < s->count; i++) {
        int rank = s->ranks[kind][order[i]];
        steps += i ? s->gaps[order[i - 1]][order[i]] : 0;
        if (!rank)
            continue;
        *is_in_turn &= rank > reached;
        penalty += rank > reached ? EXCESS_COST * MAX(steps - chain->segments[rank - 1].most, 0)
                                  : (int64_t)EXCESS_COST * s->board->size;
        reached = rank;
        steps = 0;
    }
    return penalty + EXCESS_COST * MAX(steps - chain->segments[chain->count - 1].most, 0);
}

static int64_t cost_of(const salesman *s, const int *order, bool *is_in_turn) {
    int64_t cost = board_has(s->board, FEATURE_LOOP) ? s->gaps[order[s->count - 1]][order[0]] : 0;
    for (int i = 1; i < s->count; i++)
        cost += s->gaps[order[i - 1]][order[i]];
    *is_in_turn = true;
    for (int kind = 0; kind < CHAINS; kind++)
        cost += s->board->chains[kind].count ? check_chain(s, kind, order, is_in_turn) : 0;
    return cost;
}

static void reverse(int *order, int first, int last) {
    for (; first < last; first++, last--) {
        int kept = order[first];
        order[first] = order[last];
        order[last] = kept;
    }
}

/* These two return the new cost, and undo a change that makes it exceed `limit`. */
static int64_t try_reordering(const salesman *s, int *order, int64_t limit, rng *random) {
    int first = s->board->start != 0, last = s->count - 1 - (s->board->goal != 0),
        trial[MOST_STOPS];
    int a = rng_between(random, first, last), b = rng_between(random, first, last);
    int low = MIN(a, b), high = MAX(a, b), middle = rng_between(random, low, high);
    uint64_t bits = rng_next(random);
    memcpy(trial, order, (size_t)s->count * sizeof *trial);
    if (bits & 1) /* with both of these, two neighbouring runs change places */
        reverse(trial, low, middle);
    if (bits & 2)
        reverse(trial, middle + 1, high);
    reverse(trial, low, high);
    int64_t cost = cost_of(s, trial, &(bool){false});
    if (cost <= limit)
        memcpy(order, trial, (size_t)s->count * sizeof *trial);
    return cost;
}

static int64_t try_other_members(salesman *s, const int *order, int64_t limit, rng *random) {
    const errand *e = &s->errands[rng_below(random, s->errand_count)];
    int last = e->stop + (e->run > 0), before[2] = {s->cells[e->stop], s->cells[last]};
    choose_members(s, e, random);
    guess_gaps(s, e->stop, last);
    int64_t cost = cost_of(s, order, &(bool){false});
    if (cost > limit) {
        s->cells[e->stop] = before[0];
        s->cells[last] = before[1];
        guess_gaps(s, e->stop, last);
    }
    return cost;
}

static bool anneal_order(salesman *s, rng *random, int *order) {
    int movable = s->count - (s->board->start != 0) - (s->board->goal != 0);
    int moves = movable > 0 ? MIN(MOVES_PER_PAIR * movable * movable, MOST_MOVES) : 0;
    bool is_in_turn = false;
    for (int i = 0; i < s->count; i++)
        order[i] = i;
    int64_t cost = cost_of(s, order, &is_in_turn);
    for (int left = moves; left > 0; left--) {
        uint64_t bits = rng_next(random);
        int64_t limit = cost + cost * left / moves * __builtin_clzll(bits | 1) / s->count / 4;
        int64_t other = s->errand_count && bits % 8 == 0
                            ? try_other_members(s, order, limit, random)
                            : try_reordering(s, order, limit, random);
        cost = other <= limit ? other : cost;
    }
    cost_of(s, order, &is_in_turn);
    return is_in_turn;
}

bool order_stops(job *job, const board *board, const demands *d, rng *random, stop_order *order) {
    salesman *rough = NEW_ARRAY(job, salesman, 2), *s = rough ? rough + 1 : NULL;
    int *distances[MOST_STOPS], places[MOST_STOPS] = {0};
    if (!rough)
        return false;
    rough->board = s->board = board;
    gather_stops(rough, d, NULL, random);
    bool has_choices = false;
    for (int i = 0; i < rough->errand_count; i++)
        has_choices |= rough->errands[i].choices > 1;
    guess_gaps(rough, 0, rough->count - 1);
    if (has_choices)
        anneal_order(rough, random, places);
    gather_stops(s, d, rough, random);
    for (int i = 0; i < s->count; i++) {
        distances[i] = NEW_ARRAY(job, int, board->size);
        if (!distances[i] || !measure_distances(job, board, s->cells[i], distances[i]))
            return false;
        for (int k = 0; k < s->count; k++)
            s->gaps[i][k] = MIN(distances[i][s->cells[k]], board->size);
    }
    bool is_in_turn = anneal_order(s, random, places);
    order->count = s->count;
    for (int i = 0; i < s->count; i++) {
        order->cells[i] = s->cells[places[i]];
        order->distances[i] = distances[places[i]];
    }
    return is_in_turn;
}
