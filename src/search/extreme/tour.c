/* A* over walks, which at first heed little more than the graph and the stops. The shortest walk is
 * a bound. If it repeats a cell, touches itself, or breaks a quota, later walks heed that too, and
 * the search begins again: the decremental state-space relaxation of Righini and Salani. Few cells
 * ever matter, since among equals a walk that has not yet repeated one goes first.
 *
 * A walk may reach a numbered cell early, and then waits there. */
#include "search/extreme/tour.h"

#include <string.h>

#include "count/sparse/table.h"
#include "instance/accept.h"
#include "search/extreme/fit.h"

static const double NS_PER_WALK = 250, NS_PER_STEP_BACK = 2;

enum { NO_WALK, NO_SIDE = DIRECTIONS, LOOKING_BACK = 256 /* steps */ };

/* A walk is its last step, and the walk before that. */
typedef struct trip {
    uint64_t set, counters[COUNTER_WORDS]; /* the latter without its last cell */
    int cell, steps, turns, before;
    int next;     /* in its queue */
    uint8_t back; /* the side by which it came */
    uint8_t bend; /* where the path keeps apart: the side that would make a U-turn */
    uint8_t
        first; /* in a loop: the side by which it left the start, whose shape it completes last */
    bool repeats;
} trip;

typedef struct tour_search {
    job *job;
    itinerary *plan;
    const board *board;
    int most; /* steps */
    trip *trips;
    int count, capacity;
    int *queues;      /* by twice the least length in all, plus 1 if the walk repeats a cell */
    int lowest;       /* the one being worked on */
    state_table seen; /* 1 + the fewest turns */
    double *effort;
} tour_search;

static bool has_visited(const tour_search *t, const trip *trip, int cell) {
    return t->plan->bit_of[cell] && trip->set >> (t->plan->bit_of[cell] - 1) & 1;
}

/* Two cells that share a corner must be two steps apart. A loop also meets its beginning. */
static bool touches_tracked(const tour_search *t, const trip *trip) {
    const board *board = t->board;
    for (int direction = 0; direction < DIRECTIONS; direction++) {
        int ahead = trip->cell + board->step[direction], aside = turned(direction, 1);
        bool may_close =
            board_has(board, FEATURE_LOOP) &&
            (ahead == t->plan->start || trip->cell + board->step[aside] == t->plan->start);
        if (direction != trip->back && !may_close &&
            (has_visited(t, trip, ahead) ||
             (board_has(board, FEATURE_APART_CORNERS) && aside != trip->back &&
              has_visited(t, trip, ahead + board->step[aside]))))
            return true;
    }
    return false;
}

static bool enter_tracked(const tour_search *t, trip *trip, int bit) {
    int due = t->plan->due[bit];
    if (!may_enter(t->plan, trip->set, bit) || (due && trip->steps > due) ||
        (board_has(t->board, FEATURE_APART) && touches_tracked(t, trip)))
        return false;
    trip->set |= (uint64_t)1 << bit;
    trip->steps = MAX(trip->steps, due);
    return true;
}

static void enqueue(tour_search *t, trip trip) {
    int bit = t->plan->bit_of[trip.cell] - 1;
    if (bit >= 0 && !enter_tracked(t, &trip, bit))
        return;
    int length = trip.steps + steps_to_go(t->plan, trip.cell, trip.set);
    if (length > t->most)
        return;
    if (t->count >= t->capacity) {
        t->capacity = 2 * t->count + 256;
        t->trips = job_resize(t->job, t->trips, (size_t)t->capacity, sizeof trip);
    }
    if (job_failed(t->job))
        return;
    int queue = MAX(2 * length + trip.repeats, t->lowest);
    trip.next = t->queues[queue];
    t->queues[queue] = t->count;
    t->trips[t->count++] = trip;
}

/* Takes the last cell's shape into the counters. False if one can no longer be right. */
static bool count_cell(const itinerary *plan, trip *trip, unsigned shape) {
    const demands *d = &plan->demands;
    for (int sign = 1; sign >= -1; sign -= 2) { /* so that no counter falls below 0 on the way */
        for (int i = d->from[trip->cell]; i < d->from[trip->cell + 1]; i++) {
            const counted_quota *c = &plan->counted[d->occurrences[i].quota];
            if (!c->counter.mask || change_of(d->occurrences[i], 0, shape) != sign)
                continue;
            const quota *q = &d->quotas[d->occurrences[i].quota];
            int held = field_get(trip->counters, c->counter) + sign;
            if (held < (c->can_rise ? 0 : q->least) || held > (c->can_fall ? q->size : q->most))
                return false;
            field_set(trip->counters, c->counter, held);
            trip->set = quota_error(q, held) ? trip->set & ~c->bit : trip->set | c->bit;
        }
    }
    return true;
}

/* The sides towards cells that the walk has been in, or would touch. */
static unsigned trodden_sides(const tour_search *t, const trip *last) {
    unsigned sides = 0;
    int stride = t->board->stride, at = last->before, looked = 0;
    for (; at != NO_WALK && looked < LOOKING_BACK; at = t->trips[at].before, looked++) {
        int offset = t->trips[at].cell - last->cell;
        for (int direction = 0; direction < DIRECTIONS && abs(offset) <= 2 * stride; direction++) {
            int gap = abs(offset - t->board->step[direction]);
            sides |= (unsigned)(gap == 0 ||
                                (board_has(t->board, FEATURE_APART) && (gap == 1 || gap == stride)))
                     << direction;
        }
    }
    *t->effort -= looked * NS_PER_STEP_BACK;
    return sides;
}

static unsigned links_left(const tour_search *t, const trip *trip) {
    return t->board->required[trip->cell] & ALL_SIDES & ~(1U << trip->back);
}

static unsigned shape_of(const trip *trip, int onward) {
    return (1U << trip->back | 1U << onward) & ALL_SIDES;
}

static void extend(tour_search *t, int index) {
    const board *board = t->board;
    trip last = t->trips[index];
    bool is_loop = board_has(board, FEATURE_LOOP),
         forbids_u = board_has(board, FEATURE_APART) && (!is_loop || last.steps > 2);
    bool opens_loop = is_loop && last.before == NO_WALK;
    unsigned links = links_left(t, &last),
             trodden = last.repeats ? ALL_SIDES : trodden_sides(t, &last);
    for (unsigned sides = board->open[last.cell] & ~(1U << last.back | 1U << last.bend); sides;
         sides &= sides - 1) {
        int direction = first_direction(sides), cell = last.cell + board->step[direction];
        bool turns = TURN_SHAPES >> shape_of(&last, direction) & 1;
        trip next = last;
        next.first = opens_loop && t->plan->counter_bits ? (uint8_t)direction : last.first;
        next.turns += turns && t->plan->limits_turns;
        if ((links & ~(1U << direction)) || (cell == t->plan->start && !is_loop) ||
            (t->plan->limits_turns && next.turns > board->quotas[board->quota_count - 1].most) ||
            !(opens_loop || count_cell(t->plan, &next, shape_of(&last, direction))))
            continue;
        next.cell = cell;
        next.steps++;
        next.before = index;
        next.back = (uint8_t)opposite(direction);
        next.bend = turns && forbids_u ? last.back : NO_SIDE;
        next.repeats |= trodden >> direction & 1 && cell != t->plan->goal;
        enqueue(t, next);
    }
}

/* A walk that comes later is still of use if it has turned less. */
static bool is_new(tour_search *t, const trip *trip) {
    uint64_t key[2 + COUNTER_WORDS] = {trip->set, (uint64_t)trip->cell << 9 |
                                                      (unsigned)trip->first << 6 |
                                                      (unsigned)trip->back << 3 | trip->bend};
    assert(t->seen.key_words <= ARRAY_LENGTH(key));
    memcpy(key + 2, trip->counters, sizeof trip->counters);
    limb *turns = table_insert(t->job, &t->seen, key);
    if (!turns || (*turns && *turns <= (limb)trip->turns + 1))
        return false;
    *turns = (limb)trip->turns + 1;
    return true;
}

static void enqueue_starts(tour_search *t) {
    const itinerary *plan = t->plan;
    trip first = {.back = NO_SIDE, .bend = NO_SIDE, .first = NO_SIDE};
    for (int index = 0; index < plan->demands.count; index++)
        field_set(first.counters, plan->counted[index].counter,
                  plan->demands.held_unvisited[index]);
    for (first.cell = 0; first.cell < t->board->size; first.cell++)
        if (plan->start ? first.cell == plan->start
                        : t->board->open[first.cell] && first.cell != plan->goal)
            enqueue(t, first);
}

static bool is_at_goal(const tour_search *t, const trip *trip) {
    return trip->before != NO_WALK && trip->cell == t->plan->goal;
}

static bool is_finished(const tour_search *t, trip trip) {
    const itinerary *plan = t->plan;
    bool is_loop = board_has(t->board, FEATURE_LOOP);
    if (!(plan->goal ? is_at_goal(t, &trip) : trip.before != NO_WALK) ||
        (!is_loop && links_left(t, &trip)) ||
        !count_cell(plan, &trip, shape_of(&trip, trip.first)) || (plan->owed & ~trip.set))
        return false;
    for (int index = 0; plan->counter_bits && index < plan->demands.count; index++)
        if (plan->counted[index].counter.mask &&
            quota_error(&plan->demands.quotas[index],
                        field_get(trip.counters, plan->counted[index].counter)))
            return false;
    return true;
}

/* Returns the shortest walk, or NO_WALK. Raises the bound as it goes. */
static int find_walk(tour_search *t, incumbent *incumbent) {
    enqueue_starts(t);
    for (int queue = 0; queue <= 2 * t->most + 1 && !job_failed(t->job); queue++) {
        incumbent_limit(incumbent, queue / 2);
        for (int index; (index = t->queues[t->lowest = queue]) != NO_WALK;) {
            const trip *trip = &t->trips[index];
            t->queues[queue] = trip->next;
            if ((*t->effort -= NS_PER_WALK) < 0 || !job_running_at(t->job, t->seen.count))
                return NO_WALK;
            if (is_finished(t, *trip))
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

/* Tracks the cells that a walk repeats, or else the required ones that it misses. Returns whether
 * there are any, and adds to `heeded` those that are new. */
static bool track_cells(tour_search *t, int walk, int *heeded) {
    bool *entered = NEW_ARRAY(t->job, bool, t->board->size), has_faults = !entered;
    for (int at = walk; entered && at != NO_WALK; at = t->trips[at].before) {
        int cell = t->trips[at].cell;
        if (entered[cell] && cell != t->plan->goal) {
            has_faults = true;
            *heeded += itinerary_track(t->plan, cell);
        }
        entered[cell] = true;
    }
    for (int cell = 0; cell < t->board->size && !has_faults; cell++) {
        if (t->board->required[cell] && !entered[cell]) {
            has_faults = true;
            *heeded += itinerary_track(t->plan, cell);
        }
    }
    return has_faults;
}

/* For a walk that is a path. Returns how many more things walks heed now. */
static int heed_rules(tour_search *t, const uint8_t *sides) {
    const board *board = t->board;
    itinerary *plan = t->plan;
    int heeded = 0;
    for (int cell = 0; cell < board->size && board_has(board, FEATURE_APART); cell++)
        if (sides[cell] && touches_itself(board, sides, cell) &&
            (cell != plan->start || cell != plan->goal))
            heeded += itinerary_track(plan, cell);
    for (int index = 0; index < plan->demands.count; index++) {
        const quota *q = &plan->demands.quotas[index];
        int held = 0;
        for (const member *m = q->members; m < q->members + q->size; m++)
            held += (int)(m->shapes >> sides[m->cell] & 1);
        if (held > q->most && index + 1 == board->quota_count && board_has(board, FEATURE_TURNS) &&
            !plan->limits_turns)
            heeded += plan->limits_turns = true;
        else if (quota_error(q, held))
            heeded += itinerary_count(plan, index);
    }
    return heeded;
}

/* Offers the walk if it is a solution. Returns whether a new search could do better. */
static bool review_walk(tour_search *t, int walk, incumbent *incumbent) {
    const board *board = t->board;
    uint8_t *sides = NEW_ARRAY(t->job, uint8_t, board->size);
    route route;
    int heeded = 0, first = walk;
    if (!route_init(t->job, board, &route) || track_cells(t, walk, &heeded))
        return heeded > 0;
    for (; t->trips[first].before != NO_WALK; first = t->trips[first].before)
        toggle_side(board, sides, t->trips[first].cell, t->trips[first].back);
    route_from_cell(&route, board, board_is_reversible(board) ? 0 : t->trips[first].cell, sides);
    if (board_accepts(t->job, board, &route))
        incumbent_offer(incumbent, &route);
    else if (!board_has(board, ~(unsigned)(FEATURE_STEPS | FEATURE_VISITS | FEATURE_UNPINNED)))
        offer_fitted(t->job, incumbent, sides, route.steps);
    return heed_rules(t, sides) > 0;
}

bool search_tour(job *job, itinerary *plan, double effort, incumbent *incumbent) {
    bool can_improve = true;
    while (can_improve && effort > 0 && !incumbent_is_settled(incumbent) && !job_failed(job)) {
        struct job scope = job_nested(job);
        tour_search t = {&scope,      plan,
                         plan->board, (int)incumbent_target(incumbent),
                         .count = 1,  .effort = &effort};
        t.queues = NEW_ARRAY(&scope, int, 2 * t.most + 2);
        int walk = table_init(&scope, &t.seen, 2 + (plan->counter_bits + 63) / 64, 1, 256)
                       ? find_walk(&t, incumbent)
                       : NO_WALK;
        if (walk != NO_WALK)
            can_improve = review_walk(&t, walk, incumbent);
        effort -= plan->board->size * NS_PER_STEP_BACK;
        job_count(job, COUNTER_WALKS, t.seen.count);
        job_end(&scope);
    }
    return can_improve;
}
