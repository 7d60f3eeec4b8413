#include "search/general/score.h"

/* In units of energy. A small quota must hold the path against the pull of its whole detour. */
enum { SMALL_QUOTA = 8, CLUE_PRICE = 32, SUM_PRICE = 6, STEP_PRICE = 4 };
static const double RISE = 0.15, FALL = 0.04;

static gauge *add_gauge(score *s, int64_t value, int64_t least, int64_t most, double price) {
    gauge *g = &s->gauges[s->gauge_count++];
    *g = (gauge){value, least, most, price, price};
    s->faults += gauge_error(g) > 0;
    return g;
}

bool score_init(job *job, const board *board, double weight_scale, score *s) {
    *s = (score){board, .sides = NEW_ARRAY(job, uint8_t, board->size),
                 .is_weighed = board_has(board, FEATURE_TOTAL)};
    if (!demands_init(job, board, FEATURE_REQUIRED, &s->demands))
        return false;
    const demands *d = &s->demands;
    s->gauges = NEW_ARRAY(
        job, gauge, d->count + 2 + board->chains[BY_ORDER].count + board->chains[BY_NUMBER].count);
    if (!s->gauges)
        return false;
    for (int index = 0; index < d->count; index++) {
        const quota *q = &d->quotas[index];
        add_gauge(s, d->held_unvisited[index], q->least, q->most,
                  ENERGY_UNIT * (q->size <= SMALL_QUOTA ? CLUE_PRICE : SUM_PRICE));
    }
    s->steps = add_gauge(s, 0, board->min_steps, board->max_steps, STEP_PRICE * ENERGY_UNIT);
    bool has_total = board_has(board, FEATURE_TOTAL);
    s->total = add_gauge(s, board->weights.constant, has_total ? board->min_total : INT64_MIN,
                         has_total ? board->max_total : INT64_MAX,
                         STEP_PRICE * ENERGY_UNIT / weight_scale);
    for (int kind = 0; kind < CHAINS; kind++) {
        s->segments[kind] = s->gauges + s->gauge_count;
        for (const segment *part = board->chains[kind].segments;
             part && part < board->chains[kind].segments + board->chains[kind].count; part++)
            add_gauge(s, 0, part->least, part->most, SUM_PRICE * ENERGY_UNIT);
    }
    return true;
}

static inline void reshape(score *s, int cell, unsigned side) {
    unsigned before = s->sides[cell], after = before ^ side;
    const demands *d = &s->demands;
    s->sides[cell] = (uint8_t)after;
    for (const occurrence *o = d->occurrences + d->from[cell];
         o < d->occurrences + d->from[cell + 1]; o++)
        gauge_add(s, &s->gauges[o->quota], change_of(*o, before, after));
    if (s->is_weighed)
        gauge_add(s, s->total,
                  shape_weight(&s->board->weights, cell, after) -
                      shape_weight(&s->board->weights, cell, before));
}

void score_toggle(score *s, int cell, int direction) {
    reshape(s, cell, 1U << direction);
    reshape(s, cell + s->board->step[direction], 1U << opposite(direction));
}

void score_reprice(job *job, score *s) {
    s->wrong.count = 0;
    for (gauge *g = s->gauges; g < s->gauges + s->gauge_count; g++) {
        bool is_wrong = gauge_error(g) > 0;
        g->price += is_wrong ? g->usual_price * RISE : (g->usual_price - g->price) * FALL;
        if (is_wrong && g < s->steps)
            ints_push(job, &s->wrong, (int)(g - s->gauges));
    }
}

void score_reset_prices(score *s) {
    for (gauge *g = s->gauges; g < s->gauges + s->gauge_count; g++)
        g->price = g->usual_price;
}
