/* How far a path is from keeping a board's rules, kept up to date as its steps come and go.
 *
 * Each rule is a gauge: a number that should lie in a range. The energy is the sum of their errors,
 * each times a price. A price rises while its gauge stays wrong, as in Morris's breakout method. */
#ifndef GW_SEARCH_GENERAL_SCORE_H
#define GW_SEARCH_GENERAL_SCORE_H

#include "base/vector.h"
#include "instance/demands.h"

enum { ENERGY_UNIT = 64 }; /* a change by so much is half as likely to be taken */

typedef struct gauge {
    int64_t value, least, most;
    double price, usual_price;
} gauge;

typedef struct score {
    const board *board;
    demands demands;
    uint8_t *sides; /* by cell */
    gauge *gauges;  /* those of the demands, then the following */
    gauge *steps, *total, *segments[CHAINS];
    int gauge_count;
    bool is_weighed;
    int faults; /* gauges that are wrong */
    double energy;
    ints wrong; /* the demands that were, when prices last changed */
} score;

/* With no path yet. `weight_scale` is the typical weight of a step. */
bool score_init(job *job, const board *board, double weight_scale, score *s);
void score_toggle(score *s, int cell, int direction);
void score_reprice(job *job, score *s);
void score_reset_prices(score *s);

static inline int64_t gauge_error(const gauge *g) {
    return g->value < g->least ? g->least - g->value : g->value > g->most ? g->value - g->most : 0;
}

static inline void gauge_add(score *s, gauge *g, int64_t change) {
    int64_t before = gauge_error(g);
    g->value += change;
    s->faults += (gauge_error(g) > 0) - (before > 0);
    s->energy += g->price * (double)(gauge_error(g) - before);
}

#endif
