/* Negotiated congestion, as in McMurchie and Ebeling's PathFinder for circuits. Each leg takes its
 * cheapest way, and legs may overlap. Those that do are routed again, while a cell gets dearer both
 * by who else is there now and by how often it has been fought over. */
#include "search/general/router.h"

#include "base/radix_heap.h"
#include "base/vector.h"
#include "instance/accept.h"

enum { STEP_COST = 16, TURN_COST = 1, ROUNDS = 24 };

typedef struct router {
    job *job;
    const board *board;
    stop_order stops;
    ints legs[MOST_STOPS]; /* the cells between each stop and the next, from the far end */
    int pressure;
    int *users, *history; /* by cell */
    bool *is_stop;
    int64_t *cost; /* by cell; these three are of one search */
    uint8_t *entry;
    uint32_t *seen, stamp;
    uint64_t work;
} router;

/* How many cells it would touch, if it came between `before` and `after`. */
static int touched(const router *r, int cell, int before, int after) {
    const board *board = r->board;
    int count = 0;
    for (int direction = 0; direction < DIRECTIONS && board_has(board, FEATURE_APART);
         direction++) {
        int ahead = cell + board->step[direction], aside = board->step[turned(direction, 1)];
        count += r->users[ahead] && ahead != before && ahead != after;
        count += board_has(board, FEATURE_APART_CORNERS) && r->users[ahead + aside] &&
                 ahead + aside != after && ahead + aside != before && !r->users[ahead] &&
                 !r->users[cell + aside];
    }
    return count;
}

static void spread(router *r, radix_heap *heap, int cell, int from, int next_stop) {
    const board *board = r->board;
    int to = r->stops.cells[next_stop];
    for (unsigned sides = board->open[cell]; sides; sides &= sides - 1) {
        int direction = first_direction(sides), next = cell + board->step[direction];
        if (r->is_stop[next] && next != to)
            continue;
        int64_t cost = r->cost[cell] + STEP_COST + TURN_COST * (direction != r->entry[cell]);
        if (next != to)
            cost += r->history[next] +
                    (int64_t)r->pressure * (r->users[next] + touched(r, next, from, to));
        if (r->seen[next] == r->stamp && r->cost[next] <= cost)
            continue;
        r->seen[next] = r->stamp;
        r->cost[next] = cost;
        r->entry[next] = (uint8_t)direction;
        radix_push(r->job, heap,
                   (uint64_t)(cost + (int64_t)STEP_COST * r->stops.distances[next_stop][next]),
                   next);
    }
}

/* By A*. */
static bool route_leg(router *r, int leg) {
    int next_stop = (leg + 1) % r->stops.count, from = r->stops.cells[leg],
        to = r->stops.cells[next_stop];
    ints *cells = &r->legs[leg];
    while (cells->count > 0)
        r->users[cells->items[--cells->count]]--;
    radix_heap heap = {0};
    radix_entry next = {0, from};
    r->cost[from] = 0;
    r->seen[from] = ++r->stamp;
    do
        spread(r, &heap, next.item, from, next_stop);
    while (job_running_at(r->job, r->work++) && radix_pop(r->job, &heap, &next) && next.item != to);
    for (size_t i = 0; i < ARRAY_LENGTH(heap.buckets); i++)
        job_release(r->job, heap.buckets[i].entries);
    for (int cell = to; next.item == to && (cell -= r->board->step[r->entry[cell]]) != from;)
        r->users[cell] += ints_push(r->job, cells, cell);
    return next.item == to && !job_failed(r->job);
}

/* Returns whether the leg is in another's way, or its own, and makes those cells dearer. */
static bool is_contested(router *r, int leg) {
    const ints *cells = &r->legs[leg];
    bool contested = false;
    for (int i = 0; i < cells->count; i++) {
        int before = i ? cells->items[i - 1] : r->stops.cells[(leg + 1) % r->stops.count];
        int after = i + 1 < cells->count ? cells->items[i + 1] : r->stops.cells[leg];
        if (r->users[cells->items[i]] > 1 || touched(r, cells->items[i], before, after)) {
            r->history[cells->items[i]] += STEP_COST / 2 + r->pressure / 4;
            contested = true;
        }
    }
    r->work += (uint64_t)cells->count / 4;
    return contested;
}

static bool negotiate(router *r, int legs, rng *random) {
    int order[MOST_STOPS];
    for (int leg = 0; leg < legs; leg++)
        order[leg] = leg;
    for (int round = 0; round < ROUNDS; round++, r->pressure += r->pressure / 2) {
        bool has_changed = false;
        rng_shuffle(random, order, legs);
        for (int i = 0; i < legs; i++) {
            if (round > 0 && !is_contested(r, order[i]))
                continue;
            if (!route_leg(r, order[i]))
                return false;
            has_changed = true;
        }
        if (!has_changed)
            return true;
    }
    return false;
}

static bool join_legs(const router *r, int legs, route *found) {
    const board *board = r->board;
    uint8_t *sides = NEW_ARRAY(r->job, uint8_t, board->size);
    if (!sides)
        return false;
    for (int leg = 0, cell = r->stops.cells[0]; leg < legs; leg++) {
        for (int i = r->legs[leg].count; i >= 0; i--) {
            int next = i ? r->legs[leg].items[i - 1] : r->stops.cells[(leg + 1) % r->stops.count];
            toggle_side(board, sides, cell,
                        direction_between(board_cell(board, cell), board_cell(board, next)) & 3);
            cell = next;
        }
    }
    for (int i = 0; i < r->stops.count && board_has(board, FEATURE_APART); i++)
        if (touches_itself(board, sides, r->stops.cells[i]))
            return false;
    route_from_cell(found, board, r->stops.cells[0], sides);
    return true;
}

bool route_through_stops(job *job, const board *board, const demands *d, rng *random, route *found,
                         uint64_t *work) {
    struct job scope = job_nested(job);
    router r = {&scope,
                board,
                .pressure = STEP_COST,
                .users = NEW_ARRAY(&scope, int, board->size),
                .history = NEW_ARRAY(&scope, int, board->size),
                .is_stop = NEW_ARRAY(&scope, bool, board->size),
                .cost = NEW_ARRAY(&scope, int64_t, board->size),
                .entry = NEW_ARRAY(&scope, uint8_t, board->size),
                .seen = NEW_ARRAY(&scope, uint32_t, board->size)};
    bool is_routed = !job_failed(&scope) && order_stops(&scope, board, d, random, &r.stops);
    int count = r.stops.count, legs = count - !board_has(board, FEATURE_LOOP);
    for (int i = 0; is_routed && i < count; i++)
        r.users[r.stops.cells[i]] = r.is_stop[r.stops.cells[i]] = true;
    is_routed = is_routed && negotiate(&r, legs, random) && join_legs(&r, legs, found);
    *work += r.work + (uint64_t)count * (uint64_t)(board->size / 4 + 200 * count);
    return job_end(&scope) == GW_OK && is_routed;
}
