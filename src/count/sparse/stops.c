#include "count/sparse/stops.h"

#include "count/plugs.h"

/* What one sees from a cell along one of its two sides: a stop, or else a plug. */
typedef struct view {
    int stop, steps;
    const struct tag *plug;
} view;

enum { WIDEST_REVIEWED = 32, MOST_REVIEWED = 32 /* segments */ };

static void locate_stops(job *job, const frame *frame, tags *t) {
    const chain *chain = t->chain;
    t->places = NEW_ARRAY(job, struct place, chain->count + 2);
    for (int stop = 1; t->places && stop <= chain->count + 1; stop++) {
        int cell = stop == 1 ? chain->segments->from : chain->segments[stop - 2].to;
        int index = cell ? frame_index(frame, cell) : -1;
        assert(frame->cols > 0);
        t->places[stop] = (struct place){{index / frame->cols, index % frame->cols}, index};
    }
}

bool tags_init(job *job, const frame *frame, int kind, unsigned *next_bit, tags *t) {
    const board *board = frame->board;
    const chain *chain = &board->chains[kind];
    if (!chain->count)
        return true;
    *t = (tags){chain,
                frame->cols,
                NEW_ARRAY(job, struct tag, frame->cols + 1),
                NEW_ARRAY(job, int, board->size),
                0,
                0,
                NULL};
    if (job_failed(job))
        return false;
    for (int i = 0, total = 0; i < chain->count; i++) {
        bool last = i + 1 == chain->count;
        total += chain->segments[i].most;
        t->stop_at[chain->segments[i].to] = last ? 0 : i + 2;
        /* The rule on steps may already settle the last one's length. */
        if (kind == BY_NUMBER && !(last && total == board->max_steps)) {
            t->measured = i + 1;
            t->beyond_count = MAX(t->beyond_count, chain->segments[i].most + 1);
        }
    }
    for (int i = 0; i <= frame->cols; i++) {
        t->fields[i].stop = add_field(next_bit, chain->count + 1);
        if (t->measured)
            t->fields[i].steps = add_field(next_bit, t->beyond_count);
    }
    if (t->measured && frame->cols < WIDEST_REVIEWED && chain->count < MOST_REVIEWED)
        locate_stops(job, frame, t);
    return !job_failed(job);
}

/* Before the cell in column `col`. */
static const struct tag *tag_of_plug(const tags *t, int col, int position) {
    return &t->fields[position == col ? t->cols : position - (position > col)];
}

static void set_tag(const tags *t, uint64_t *key, const struct tag *tag, int stop, int steps) {
    field_set(key, tag->stop, stop);
    field_set(key, tag->steps, MIN(steps, t->beyond_count));
}

static view take_plug(const tags *t, uint64_t *key, int col, int position) {
    const struct tag *tag = tag_of_plug(t, col, position);
    view seen = {field_get(key, tag->stop), field_get(key, tag->steps), NULL};
    if (!seen.stop)
        seen.plug = tag_of_plug(t, col, partner_of(key, position));
    set_tag(t, key, tag, 0, 0);
    return seen;
}

/* Whether a segment that has this stop at one end can be so long. */
static bool in_range(const tags *t, int stop, int steps) {
    for (int i = MAX(stop - 2, 0); i < MIN(stop, t->chain->count); i++)
        if (i >= t->measured || steps <= t->chain->segments[i].most)
            return true;
    return false;
}

static bool connect(const tags *t, uint64_t *key, view a, view b) {
    int steps = a.steps + b.steps, stop = MAX(a.stop, b.stop);
    if (a.stop && b.stop)
        return abs(a.stop - b.stop) == 1 &&
               (stop - 2 >= t->measured || steps == t->chain->segments[stop - 2].most);
    if (a.plug)
        set_tag(t, key, a.plug, stop, steps);
    if (b.plug)
        set_tag(t, key, b.plug, stop, steps);
    return !stop || in_range(t, stop, steps);
}

bool pass_tags(const tags *t, passage way, uint64_t *key) {
    view sides[DIRECTIONS + 1] = {{0}}, own = {t->stop_at[way.cell], 0, NULL};
    int count = 0;
    for (int position = way.col; position <= way.col + 1; position++)
        if (plug_at(key, position))
            sides[count++] = take_plug(t, key, way.col, position);
    if (way.end)
        sides[count++] = (view){way.end == START_HERE ? 1 : t->chain->count + 1, 0, NULL};
    if (way.down)
        sides[count++] = (view){0, 1, &t->fields[way.col]};
    if (way.right)
        sides[count++] = (view){0, 1, &t->fields[t->cols]};
    assert(count == 2);
    return own.stop ? connect(t, key, sides[0], own) && connect(t, key, own, sides[1])
                    : connect(t, key, sides[0], sides[1]);
}

/* Where a segment may go on from: a plug's next cell, a stop ahead, or with a row of -1 anywhere.
 */
typedef struct source {
    gw_cell at;
    int steps;
} source;

typedef struct review {
    const tags *tags;
    struct sources {
        source each[2];
        int count;
    } of_stop[MOST_REVIEWED + 2];
    source plugs[WIDEST_REVIEWED + 1]; /* by position */
    uint32_t open;                     /* a bit for each segment that is not complete */
} review;

static int steps_between(source from, source to) {
    return from.steps + to.steps +
           ((to.at.row | from.at.row) < 0 ? 0 : cell_distance(from.at, to.at));
}

static int steps_via(source from, const struct sources *to) {
    if (!to->count)
        return INT16_MAX;
    return MIN(steps_between(from, to->each[0]), steps_between(from, to->each[to->count - 1]));
}

/* A stop behind the frontier has a plug for each of its segments that is open. */
static void find_open_segments(review *r, int index, bool has_started) {
    const tags *t = r->tags;
    bool is_open = false;
    for (int stop = 1; stop <= t->chain->count + 1; stop++) {
        struct place place = t->places[stop];
        struct sources *own = &r->of_stop[stop];
        bool is_ahead =
            place.index < 0 ? !own->count && (stop > 1 || !has_started) : place.index > index;
        if (is_ahead)
            own->each[own->count++] = (source){place.index < 0 ? (gw_cell){-1, -1} : place.at, 0};
        is_open = is_ahead || own->count > is_open;
        r->open |= (uint32_t)(is_open && stop <= t->chain->count) << (stop - 1);
    }
}

static bool fits_segment(const review *r, int segment, int steps) {
    return steps <= r->tags->chain->segments[segment].most;
}

/* Whether a piece can be part of a segment whose length is checked. */
static bool may_count(const review *r, int stop, source own, source partner) {
    for (uint32_t open = r->open & ((1U << r->tags->measured) - 1); open; open &= open - 1) {
        int i = __builtin_ctz(open);
        const struct sources *ends = &r->of_stop[i + 1];
        if (stop ? (stop == i + 1 || stop == i + 2) &&
                       fits_segment(r, i, steps_via(own, &ends[stop == i + 1]))
                 : fits_segment(r, i,
                                MIN(steps_via(own, ends) + steps_via(partner, ends + 1),
                                    steps_via(own, ends + 1) + steps_via(partner, ends)) -
                                    own.steps))
            return true;
    }
    return false;
}

bool review_tags(const tags *t, gw_cell at, bool has_started, uint64_t *key) {
    review r;
    int row = at.row, col = at.col, stops[WIDEST_REVIEWED + 1], last = t->chain->count;
    uint64_t positions = (key[0] | key[0] >> 1) & UINT64_MAX / 3; /* the low bit of each plug */
    positions &= UINT64_MAX >> (62 - 2 * t->cols);
    r.tags = t;
    r.open = 0;
    for (int stop = 1; stop <= last + 1; stop++)
        r.of_stop[stop].count = 0;
    for (uint64_t rest = positions; rest; rest &= rest - 1) {
        int i = __builtin_ctzll(rest) / 2;
        const struct tag *tag = tag_of_plug(t, col + 1, i);
        stops[i] = field_get(key, tag->stop);
        r.plugs[i] = (source){{row + (i <= col), i - (i > col + 1)}, field_get(key, tag->steps)};
        if (stops[i])
            r.of_stop[stops[i]].each[r.of_stop[stops[i]].count++] = r.plugs[i];
    }
    find_open_segments(&r, row * t->cols + col, has_started);
    for (int i = 0; i < t->measured; i++) {
        const struct sources *from = &r.of_stop[i + 1];
        if (r.open >> i & 1 && !fits_segment(&r, i,
                                             MIN(steps_via(from->each[0], from + 1),
                                                 steps_via(from->each[from->count - 1], from + 1))))
            return false;
    }
    for (; positions; positions &= positions - 1) {
        int i = __builtin_ctzll(positions) / 2;
        if (r.plugs[i].steps < t->beyond_count &&
            may_count(&r, stops[i], r.plugs[i], r.plugs[stops[i] ? i : partner_of(key, i)]))
            continue;
        if (!(r.open >> t->measured) || (stops[i] && stops[i] < last))
            return false;
        field_set(key, tag_of_plug(t, col + 1, i)->steps, t->beyond_count);
    }
    return true;
}
