/* Held and Karp's table: the shortest way through each set of stops, by breadth-first distances. Of
 * many stops it takes those that lie furthest apart. */
#include "search/extreme/itinerary.h"

#include "instance/distance.h"

enum { MOST_WAYPOINTS = 48 };

bool itinerary_track(itinerary *plan, int cell) {
    if (plan->bit_of[cell])
        return true;
    if (plan->count == MOST_TRACKED)
        return false;
    plan->owed |= (uint64_t)(plan->board->required[cell] != 0) << plan->count;
    plan->cells[plan->count++] = cell;
    plan->bit_of[cell] = (uint8_t)plan->count;
    return true;
}

static bool measure_from(job *job, const itinerary *plan, int origin, int **distances) {
    *distances = NEW_ARRAY(job, int, plan->board->size);
    return *distances && (!origin || measure_distances(job, plan->board, origin, *distances));
}

static int furthest_stop(const itinerary *plan) {
    const board *board = plan->board;
    int furthest = 0, most = -1;
    for (int cell = 0; cell < board->size; cell++) {
        if (!board->required[cell] || (board->required[cell] & UNAVOIDABLE) || plan->bit_of[cell] ||
            cell == plan->start)
            continue;
        int nearest = plan->goal ? plan->distances[MOST_TABLED][cell] : FAR;
        for (int i = 0; i < plan->tabled; i++)
            nearest = MIN(nearest, plan->distances[i][cell]);
        if (nearest > most) {
            most = nearest;
            furthest = cell;
        }
    }
    return furthest;
}

int steps_to_go(const itinerary *plan, int cell, uint64_t visited) {
    uint64_t all = ((uint64_t)1 << plan->tabled) - 1, set = visited & all;
    int least = set == all ? plan->distances[MOST_TABLED][cell] : FAR;
    for (uint64_t left = all & ~set; left; left &= left - 1) {
        int bit = __builtin_ctzll(left);
        if (may_enter(plan, set, bit))
            least = MIN(least,
                        plan->distances[bit][cell] +
                            plan->rest[(size_t)(set | (uint64_t)1 << bit) * (size_t)plan->tabled +
                                       (size_t)bit]);
    }
    return least;
}

static bool fill_table(job *job, itinerary *plan) {
    size_t stops = (size_t)plan->tabled;
    plan->rest = NEW_ARRAY(job, int, stops << stops);
    for (size_t set = (size_t)1 << stops; plan->rest && set-- > 0 && job_running_at(job, set);)
        for (size_t last = 0; last < stops; last++)
            if (set >> last & 1)
                plan->rest[set * stops + last] = steps_to_go(plan, plan->cells[last], set);
    return !job_failed(job);
}

bool itinerary_init(job *job, const board *board, itinerary *plan) {
    const chain *order = &board->chains[BY_ORDER];
    *plan = (itinerary){board, board->start, board->goal,
                        .bit_of = NEW_ARRAY(job, uint8_t, board->size)};
    for (int cell = 0; board_has(board, FEATURE_LOOP) && cell < board->size; cell++)
        if (board->required[cell] == MUST_VISIT)
            plan->start = plan->goal = cell;
    if (order->count > MOST_WAYPOINTS || (board_has(board, FEATURE_LOOP) && !plan->start) ||
        !measure_from(job, plan, plan->goal, &plan->distances[MOST_TABLED]))
        return false;
    for (int i = 0; i < order->count; i++)
        if (order->segments[i].to && order->segments[i].to != plan->goal)
            itinerary_track(plan, order->segments[i].to);
    plan->waypoints = plan->count;
    for (int cell;
         plan->tabled < MOST_TABLED &&
         (cell = plan->tabled < plan->count ? plan->cells[plan->tabled] : furthest_stop(plan)) != 0;
         plan->tabled++)
        if (!itinerary_track(plan, cell) ||
            !measure_from(job, plan, cell, &plan->distances[plan->tabled]))
            return false;
    return fill_table(job, plan);
}
