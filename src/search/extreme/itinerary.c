/* Held and Karp's table: the shortest way through each set of debts, by breadth-first distances. A
 * debt is a cell, or a quota that does not hold until one of its cells is visited. Of many it takes
 * those that lie furthest apart. */
#include "search/extreme/itinerary.h"

#include "instance/distance.h"

enum { MOST_STOPS = 48, LARGEST_TABLED_QUOTA = 8, SURELY_TABLED = 12 };
static const double NS_PER_ENTRY = 0.25;

bool itinerary_track(itinerary *plan, int cell) {
    if (plan->bit_of[cell] || plan->bits == MOST_TRACKED)
        return false;
    plan->owed |= (uint64_t)(plan->board->required[cell] != 0) << plan->bits;
    plan->bit_of[cell] = (uint8_t)++plan->bits;
    return true;
}

bool itinerary_count(itinerary *plan, int index) {
    const quota *q = &plan->demands.quotas[index];
    counted_quota *c = &plan->counted[index];
    unsigned next_bit = plan->counter_bits;
    field counter = add_field(&next_bit, q->size);
    if (c->counter.mask || next_bit > 64 * COUNTER_WORDS)
        return false;
    plan->counter_bits = next_bit;
    c->counter = counter;
    for (const member *m = q->members; m < q->members + q->size; m++)
        *(m->shapes & UNVISITED_SHAPES ? &c->can_fall : &c->can_rise) = true;
    return true;
}

static bool measure_from(job *job, const itinerary *plan, int origin, int **distances) {
    *distances = NEW_ARRAY(job, int, plan->board->size);
    return *distances && (!origin || measure_distances(job, plan->board, origin, *distances));
}

static void add_anchor(job *job, itinerary *plan, int cell) {
    for (int i = plan->anchors_from[plan->tabled]; i < plan->anchor_count; i++)
        if (plan->anchors[i].cell == cell)
            return;
    anchor *a = &plan->anchors[plan->anchor_count];
    *a = (anchor){cell, plan->tabled, NULL};
    plan->anchor_count += measure_from(job, plan, cell, &a->distances);
}

static int remoteness(const itinerary *plan, int cell) {
    int nearest = plan->goal ? plan->to_goal[cell] : FAR;
    for (int i = 0; i < plan->anchor_count; i++)
        nearest = MIN(nearest, plan->anchors[i].distances[cell]);
    return nearest;
}

/* Tables the debt that lies furthest from the others. False if there is none. */
static bool table_debt(job *job, itinerary *plan) {
    const board *board = plan->board;
    const demands *d = &plan->demands;
    int furthest = 0, owing = -1, most = -1;
    for (int cell = 0; cell < board->size; cell++) {
        if (board->required[cell] && !(board->required[cell] & UNAVOIDABLE) &&
            !plan->bit_of[cell] && cell != plan->start && remoteness(plan, cell) > most)
            most = remoteness(plan, furthest = cell);
    }
    for (int index = 0; index < d->count; index++) {
        const quota *q = &d->quotas[index];
        if (quota_error(q, d->held_unvisited[index]) && q->size > 0 &&
            q->size <= LARGEST_TABLED_QUOTA && !plan->counted[index].counter.mask &&
            remoteness(plan, q->members->cell) > most)
            most = remoteness(plan, d->quotas[owing = index].members->cell);
    }
    if (owing < 0 ? !furthest || !itinerary_track(plan, furthest) : !itinerary_count(plan, owing))
        return false;
    if (owing < 0)
        add_anchor(job, plan, furthest);
    for (int i = 0; owing >= 0 && i < d->quotas[owing].size; i++)
        add_anchor(job, plan, d->quotas[owing].members[i].cell);
    if (owing >= 0)
        plan->owed |= plan->counted[owing].bit = (uint64_t)1 << plan->bits++;
    return true;
}

/* A debt that is not tabled cannot hold up one that is. */
static bool may_settle(const itinerary *plan, uint64_t set, int bit) {
    return may_enter(plan, set | ~(((uint64_t)1 << plan->tabled) - 1), bit);
}

int steps_to_go(const itinerary *plan, int cell, uint64_t visited) {
    uint64_t all = ((uint64_t)1 << plan->tabled) - 1, set = visited & all;
    int least = set == all ? plan->to_goal[cell] : FAR;
    for (uint64_t left = all & ~set; left; left &= left - 1) {
        int bit = __builtin_ctzll(left);
        const int *rest =
            plan->rest + (size_t)(set | (uint64_t)1 << bit) * (size_t)plan->anchor_count;
        for (int i = plan->anchors_from[bit];
             i < plan->anchors_from[bit + 1] && may_settle(plan, set, bit); i++)
            least = MIN(least, plan->anchors[i].distances[cell] + rest[i]);
    }
    return least;
}

static void lower_to(int *restrict rest, const int *restrict gaps, int onward, size_t count) {
    for (size_t i = 0; i < count; i++)
        rest[i] = MIN(rest[i], gaps[i] + onward);
}

static bool fill_table(job *job, itinerary *plan) {
    size_t count = (size_t)plan->anchor_count, all = ((size_t)1 << plan->tabled) - 1;
    int *gaps = NEW_ARRAY(job, int, count *count);
    plan->rest = NEW_ARRAY(job, int, count << plan->tabled);
    for (size_t i = 0; !job_failed(job) && i < count * count; i++)
        gaps[i] = plan->anchors[i / count].distances[plan->anchors[i % count].cell];
    for (size_t set = all + 1; !job_failed(job) && set-- > 0 && job_running_at(job, set);) {
        int *rest = plan->rest + set * count;
        for (size_t i = 0; i < count; i++)
            rest[i] = set == all ? plan->to_goal[plan->anchors[i].cell] : FAR;
        for (size_t next = 0; next < count; next++) {
            int bit = plan->anchors[next].bit;
            if (may_settle(plan, set, bit))
                lower_to(rest, gaps + next * count,
                         plan->rest[(set | (size_t)1 << bit) * count + next], count);
        }
    }
    return !job_failed(job);
}

static void add_chain(job *job, itinerary *plan, int kind) {
    const chain *chain = &plan->board->chains[kind];
    uint64_t before = 0;
    for (int i = 0, steps = 0; i < chain->count; i++) {
        int cell = chain->segments[i].to;
        steps += chain->segments[i].most;
        if (!cell || cell == plan->goal)
            continue;
        if (itinerary_track(plan, cell) && plan->tabled < MOST_TABLED) {
            add_anchor(job, plan, cell);
            plan->anchors_from[++plan->tabled] = plan->anchor_count;
        }
        int bit = plan->bit_of[cell] - 1;
        plan->after[bit] |= before;
        plan->due[bit] = kind == BY_NUMBER ? steps : 0;
        before = (uint64_t)1 << bit;
    }
}

static bool has_room_in_table(const itinerary *plan, double effort) {
    double anchors = plan->anchor_count + 2;
    return plan->tabled == plan->bits && plan->tabled < MOST_TABLED &&
           plan->anchor_count + LARGEST_TABLED_QUOTA <= MOST_ANCHORS &&
           (plan->tabled < SURELY_TABLED ||
            anchors * anchors * NS_PER_ENTRY * (1 << plan->tabled) < effort);
}

bool itinerary_init(job *job, const board *board, double effort, itinerary *plan) {
    *plan = (itinerary){board, board->start, board->goal,
                        .bit_of = NEW_ARRAY(job, uint8_t, board->size)};
    for (int cell = 0; board_has(board, FEATURE_LOOP) && cell < board->size; cell++)
        if (board->required[cell] && direction_count(board->required[cell] & ALL_SIDES) < 2)
            plan->start = plan->goal = cell;
    if (board->chains[BY_ORDER].count + board->chains[BY_NUMBER].count > MOST_STOPS ||
        (board_has(board, FEATURE_LOOP) && !plan->start) ||
        !measure_from(job, plan, plan->goal, &plan->to_goal) ||
        !demands_init(job, board, 0, &plan->demands) ||
        !(plan->counted = NEW_ARRAY(job, counted_quota, plan->demands.count)))
        return false;
    add_chain(job, plan, BY_ORDER);
    add_chain(job, plan, BY_NUMBER);
    while (!job_failed(job) && has_room_in_table(plan, effort) && table_debt(job, plan))
        plan->anchors_from[++plan->tabled] = plan->anchor_count;
    return !job_failed(job) && fill_table(job, plan);
}
