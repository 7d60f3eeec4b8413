#include "count/sparse/stops.h"

#include "count/plugs.h"

/* What one sees from a cell along one of its two sides: a stop, or else a plug. */
typedef struct view {
    int stop, steps;
    const struct tag *plug;
} view;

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
                0};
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
    return true;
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
