/* A* over walks, which may cross themselves except at tracked cells. The shortest walk is a bound.
 * If it repeats a cell or misses a required one, that cell is tracked and the search begins again:
 * the decremental state-space relaxation of Righini and Salani. Few cells ever matter, since among
 * equals a walk that has not yet repeated one goes first. */
#include "search/extreme/tour.h"

#include "count/sparse/table.h"
#include "search/extreme/fit.h"

static const double NS_PER_WALK = 150, NS_PER_STEP_BACK = 2;

enum { NO_WALK, NO_SIDE = DIRECTIONS };

/* A walk is its last step, and the walk before that. */
typedef struct trip {
    uint64_t visited;
    int cell, steps, before;
    int next;     /* in its queue */
    uint8_t back; /* the side by which it came */
    bool repeats;
} trip;

typedef struct tour_search {
    job *job;
    itinerary *plan;
    const board *board;
    int most; /* steps */
    trip *trips;
    int count, capacity;
    int *queues; /* by twice the least length in all, plus 1 if the walk repeats a cell */
    state_table seen;
    double *effort;
} tour_search;

static void enqueue(tour_search *t, trip trip) {
    int bit = t->plan->bit_of[trip.cell] - 1;
    if (bit >= 0 && !may_enter(t->plan, trip.visited, bit))
        return;
    trip.visited |= bit >= 0 ? (uint64_t)1 << bit : 0;
    int length = trip.steps + steps_to_go(t->plan, trip.cell, trip.visited);
    if (length > t->most)
        return;
    if (t->count >= t->capacity) {
        t->capacity = 2 * t->count + 256;
        t->trips = job_resize(t->job, t->trips, (size_t)t->capacity, sizeof trip);
    }
    if (job_failed(t->job))
        return;
    trip.next = t->queues[2 * length + trip.repeats];
    t->queues[2 * length + trip.repeats] = t->count;
    t->trips[t->count++] = trip;
}

/* The sides towards cells that the walk has been in. */
static unsigned trodden_sides(const tour_search *t, const trip *last) {
    unsigned sides = 0;
    for (int at = last->before; at != NO_WALK; at = t->trips[at].before)
        for (int direction = 0; direction < DIRECTIONS; direction++)
            sides |= (unsigned)(t->trips[at].cell == last->cell + t->board->step[direction])
                     << direction;
    *t->effort -= last->steps * NS_PER_STEP_BACK;
    return sides;
}

static unsigned links_left(const tour_search *t, const trip *trip) {
    return t->board->required[trip->cell] & ALL_SIDES & ~(1U << trip->back);
}

static void extend(tour_search *t, int index) {
    trip last = t->trips[index];
    unsigned links = links_left(t, &last),
             trodden = last.repeats ? ALL_SIDES : trodden_sides(t, &last);
    for (unsigned sides = t->board->open[last.cell] & ~(1U << last.back); sides;
         sides &= sides - 1) {
        int direction = first_direction(sides), cell = last.cell + t->board->step[direction];
        bool repeats = last.repeats || (trodden >> direction & 1 && cell != t->plan->goal);
        if (!(links & ~(1U << direction)) && (cell != t->plan->start || cell == t->plan->goal))
            enqueue(t, (trip){last.visited, cell, last.steps + 1, index, 0,
                              (uint8_t)opposite(direction), repeats});
    }
}

static bool is_new(tour_search *t, const trip *trip) {
    limb *seen = table_insert(t->job, &t->seen,
                              (uint64_t[]){trip->visited, (uint64_t)trip->cell << 3 | trip->back});
    return seen && !(*seen)++;
}

static void enqueue_starts(tour_search *t) {
    const itinerary *plan = t->plan;
    for (int cell = 0; cell < t->board->size; cell++)
        if (plan->start ? cell == plan->start : t->board->open[cell] && cell != plan->goal)
            enqueue(t, (trip){.cell = cell, .back = NO_SIDE});
}

static bool is_at_goal(const tour_search *t, const trip *trip) {
    return trip->steps > 0 && trip->cell == t->plan->goal;
}

static bool is_finished(const tour_search *t, const trip *trip) {
    bool may_end = t->plan->goal ? is_at_goal(t, trip) : trip->steps > 0;
    return may_end && !(t->plan->owed & ~trip->visited) && !links_left(t, trip);
}

/* Returns the shortest walk, or NO_WALK. Raises the bound as it goes. */
static int find_walk(tour_search *t, incumbent *incumbent) {
    enqueue_starts(t);
    for (int queue = 0; queue <= 2 * t->most + 1 && !job_failed(t->job); queue++) {
        incumbent_limit(incumbent, queue / 2);
        for (int index; (index = t->queues[queue]) != NO_WALK;) {
            const trip *trip = &t->trips[index];
            t->queues[queue] = trip->next;
            if ((*t->effort -= NS_PER_WALK) < 0 || !job_running_at(t->job, t->seen.count))
                return NO_WALK;
            if (is_finished(t, trip))
                return index;
            if (!is_at_goal(t, trip) && is_new(t, trip))
                extend(t, index);
            if (job_failed(t->job))
                return NO_WALK;
        }
    }
    if (!job_failed(t->job))
        incumbent_limit(incumbent, t->most + 1);
    return NO_WALK;
}

/* Tracks what keeps a walk from being a path. Returns how many cells that is, or -1 if too many. */
static int track_faults(tour_search *t, int walk, bool *entered) {
    int faults = 0;
    for (int at = walk; at != NO_WALK; at = t->trips[at].before) {
        int cell = t->trips[at].cell;
        if (entered[cell] && cell != t->plan->goal && (faults++, !itinerary_track(t->plan, cell)))
            return -1;
        entered[cell] = true;
    }
    for (int cell = 0; cell < t->board->size && !faults; cell++)
        if (t->board->required[cell] && !entered[cell])
            return itinerary_track(t->plan, cell) ? 1 : -1;
    return faults;
}

static void offer_walk(tour_search *t, int walk, incumbent *incumbent) {
    uint8_t *sides = NEW_ARRAY(t->job, uint8_t, t->board->size);
    route route;
    if (!route_init(t->job, t->board, &route))
        return;
    int first = walk;
    for (; t->trips[first].before != NO_WALK; first = t->trips[first].before)
        toggle_side(t->board, sides, t->trips[first].cell, t->trips[first].back);
    if (board_has(t->board, FEATURE_STOPS)) {
        route_from_cell(&route, t->board, t->trips[first].cell, sides);
        incumbent_offer(incumbent, &route);
    } else {
        offer_fitted(t->job, incumbent, sides, t->trips[walk].steps);
    }
}

bool search_tour(job *job, itinerary *plan, double effort, incumbent *incumbent) {
    int faults = 1;
    while (faults > 0 && effort > 0 && !incumbent_is_settled(incumbent) && !job_failed(job)) {
        struct job scope = job_nested(job);
        tour_search t = {&scope,      plan,
                         plan->board, (int)incumbent_target(incumbent),
                         .count = 1,  .effort = &effort};
        t.queues = NEW_ARRAY(&scope, int, 2 * t.most + 2);
        bool *entered = NEW_ARRAY(&scope, bool, t.board->size);
        int walk = table_init(&scope, &t.seen, 2, 1, 256) ? find_walk(&t, incumbent) : NO_WALK;
        if (walk != NO_WALK && (faults = track_faults(&t, walk, entered)) == 0)
            offer_walk(&t, walk, incumbent);
        job_count(job, COUNTER_WALKS, t.seen.count);
        job_end(&scope);
    }
    return faults > 0;
}
