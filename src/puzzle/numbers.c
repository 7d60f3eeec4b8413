/* The rules on numbered cells. They look at the ways from one number to the next: walks of the
 * right length that follow the notes and never turn straight back. */
#include <string.h>

#include "puzzle/deduce.h"

enum { LONGEST_WAY = 62 }; /* steps, so that a word has a bit for each */

/* An arrival is a cell times 4, plus the direction of the step into it. */
struct ways {
    int *first_numbers; /* by segment */
    uint64_t *reached,
        *alive;    /* by arrival: after how many steps; alive if a way goes on from it */
    ints arrivals; /* those reached, step by step */
    int begins[LONGEST_WAY + 2];
    struct chance {
        uint8_t sides;
        int number, segment; /* SEVERAL, or 0 for none */
    } * survey;              /* by cell */
};

enum { SEVERAL = -1 };

/* A segment as it is walked, which is backwards if it has a free start. */
typedef struct trip {
    int from, to, steps;
    int via, via_steps; /* a cell that it must pass, or 0 */
} trip;

static const segment *segment_at(const deducer *d, int index) {
    return &d->notes.board.chains[BY_NUMBER].segments[index];
}

static trip trip_of(const deducer *d, int index) {
    const segment *part = segment_at(d, index);
    bool known = part->least == part->most && part->most <= LONGEST_WAY;
    return (trip){part->from ? part->from : part->to, part->from ? part->to : 0,
                  known ? part->most : 0, 0, 0};
}

bool ways_init(deducer *d) {
    job *job = d->notes.job;
    int size = d->notes.board.size, count = d->notes.board.chains[BY_NUMBER].count;
    struct ways *w = d->ways = NEW_ARRAY(job, struct ways, 1);
    if (!w)
        return false;
    w->first_numbers = NEW_ARRAY(job, int, count);
    w->reached = NEW_ARRAY(job, uint64_t, DIRECTIONS * size);
    w->alive = NEW_ARRAY(job, uint64_t, DIRECTIONS * size);
    w->survey = NEW_ARRAY(job, struct chance, size);
    for (int i = 0; i < count && !job_failed(job); i++)
        w->first_numbers[i] = i ? w->first_numbers[i - 1] + segment_at(d, i - 1)->most : 1;
    return !job_failed(job);
}

int first_number(const deducer *d, int segment) {
    return d->ways->first_numbers[segment];
}

static int distance_between(const notes *n, int a, int b) {
    const int *x = n->cells[a].lines, *y = n->cells[b].lines;
    return b ? abs(x[GW_ROW] - y[GW_ROW]) + abs(x[GW_COLUMN] - y[GW_COLUMN]) : 0;
}

bool segment_is_near(const deducer *d, int segment, int cell) {
    trip t = trip_of(d, segment);
    /* A step is known by one of its cells, and the other may be a step nearer to both stops. */
    return distance_between(&d->notes, cell, t.from) + distance_between(&d->notes, cell, t.to) <=
           t.steps + 2;
}

static unsigned ways_on(const notes *n, int arrival) {
    const cell_notes *cell = &n->cells[arrival / DIRECTIONS];
    unsigned back = 1U << opposite(arrival % DIRECTIONS), links = cell->links & ~back;
    return links ? links : ALL_SIDES & ~(cell->walls | back);
}

static int arrival_after(const notes *n, int cell, int direction) {
    return (cell + n->board.step[direction]) * DIRECTIONS + direction;
}

static void set_out(deducer *d, trip t, int cell, unsigned sides, int steps) {
    const notes *n = &d->notes;
    for (; sides; sides &= sides - 1) {
        int arrival = arrival_after(n, cell, first_direction(sides)), next = arrival / DIRECTIONS;
        bool arrives = t.to && steps == t.steps;
        bool fits = arrives ? next == t.to
                            : !n->board.chains[BY_NUMBER].is_stop[next] &&
                                  distance_between(n, next, t.to) <= t.steps - steps;
        if (fits && (steps == t.via_steps) == (next == t.via) &&
            !(d->ways->reached[arrival] >> steps & 1) &&
            ints_push(n->job, &d->ways->arrivals, arrival))
            d->ways->reached[arrival] |= (uint64_t)1 << steps;
    }
}

static bool leads_on(const deducer *d, trip t, int arrival, int steps) {
    const notes *n = &d->notes;
    int cell = arrival / DIRECTIONS;
    if (steps == t.steps)
        return t.to || !(n->cells[cell].links & ~(1U << opposite(arrival % DIRECTIONS)));
    for (unsigned sides = ways_on(n, arrival); sides; sides &= sides - 1)
        if (d->ways->alive[arrival_after(n, cell, first_direction(sides))] >> (steps + 1) & 1)
            return true;
    return false;
}

static void find_ways(deducer *d, trip t) {
    struct ways *w = d->ways;
    const notes *n = &d->notes;
    for (; w->arrivals.count > 0; w->arrivals.count--)
        w->reached[w->arrivals.items[w->arrivals.count - 1]] =
            w->alive[w->arrivals.items[w->arrivals.count - 1]] = 0;
    set_out(d, t, t.from, ALL_SIDES & ~(unsigned)n->cells[t.from].walls, 1);
    for (int steps = 1; steps <= t.steps; steps++) {
        w->begins[steps + 1] = w->arrivals.count;
        for (int i = w->begins[steps]; i < w->begins[steps + 1] && steps < t.steps; i++)
            set_out(d, t, w->arrivals.items[i] / DIRECTIONS, ways_on(n, w->arrivals.items[i]),
                    steps + 1);
    }
    for (int steps = t.steps; steps > 0; steps--)
        for (int i = w->begins[steps]; i < w->begins[steps + 1]; i++)
            w->alive[w->arrivals.items[i]] |= (uint64_t)leads_on(d, t, w->arrivals.items[i], steps)
                                              << steps;
}

/* The steps that all ways share. If there is no way, the first stop is cut off. */
static bool take_shared_steps(deducer *d, trip t) {
    const struct ways *w = d->ways;
    int before = d->found.count;
    find_ways(d, t);
    for (int steps = 1; steps <= t.steps; steps++) {
        int count = 0, only = 0;
        for (int i = w->begins[steps]; i < w->begins[steps + 1]; i++) {
            bool alive = w->alive[w->arrivals.items[i]] >> steps & 1;
            count += alive;
            only = alive ? w->arrivals.items[i] : only;
        }
        if (count == 0)
            return find(d, cell_spot(t.from), false);
        int spot = side_spot(&d->notes, only / DIRECTIONS, opposite(only % DIRECTIONS));
        if (count == 1 && spot_state(&d->notes, spot) == UNKNOWN)
            find(d, spot, true);
    }
    return d->found.count > before;
}

bool consecutive(deducer *d, int segment) {
    trip t = trip_of(d, segment);
    return t.steps == 1 && t.to && take_shared_steps(d, t);
}

bool only_way(deducer *d, int segment) {
    trip t = trip_of(d, segment);
    return t.steps > (t.to != 0) && take_shared_steps(d, t);
}

static void note_chance(deducer *d, int segment, int arrival, int steps) {
    const struct segment *part = segment_at(d, segment);
    int back = opposite(arrival % DIRECTIONS);
    int number = first_number(d, segment) + (part->from ? steps : part->most - steps);
    struct chance *chance = &d->ways->survey[arrival / DIRECTIONS];
    chance->sides |= (uint8_t)(1U << back);
    chance[d->notes.board.step[back]].sides |= (uint8_t)(1U << opposite(back));
    chance->number = chance->number && chance->number != number ? SEVERAL : number;
    chance->segment = segment;
}

bool survey_numbers(deducer *d) {
    struct ways *w = d->ways;
    if (!w)
        return false;
    memset(w->survey, 0, (size_t)d->notes.board.size * sizeof *w->survey);
    for (int segment = 0; segment < d->notes.board.chains[BY_NUMBER].count; segment++) {
        trip t = trip_of(d, segment);
        if (!t.steps)
            return false;
        find_ways(d, t);
        for (int steps = 1; steps <= t.steps; steps++)
            for (int i = w->begins[steps]; i < w->begins[steps + 1]; i++)
                if (w->alive[w->arrivals.items[i]] >> steps & 1)
                    note_chance(d, segment, w->arrivals.items[i], steps);
    }
    return !job_failed(d->notes.job);
}

bool out_of_reach(deducer *d, int cell) {
    unsigned useless =
        unknown_sides(&d->notes.cells[cell]) & ~(unsigned)d->ways->survey[cell].sides;
    for (unsigned sides = useless; sides; sides &= sides - 1)
        find(d, side_spot(&d->notes, cell, first_direction(sides)), false);
    return useless;
}

int sole_number(const deducer *d, int cell) {
    return MAX(d->ways->survey[cell].number, 0);
}

bool only_number(deducer *d, int cell) {
    const notes *n = &d->notes;
    if (!sole_number(d, cell) || n->cells[cell].state != ON ||
        n->board.chains[BY_NUMBER].is_stop[cell])
        return false;
    int segment = d->ways->survey[cell].segment,
        offset = sole_number(d, cell) - first_number(d, segment);
    trip t = trip_of(d, segment);
    t.via = cell;
    t.via_steps = segment_at(d, segment)->from ? offset : t.steps - offset;
    return take_shared_steps(d, t);
}
