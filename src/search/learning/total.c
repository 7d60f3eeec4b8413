#include "search/learning/total.h"

#include "search/learning/bends.h"

enum { UPPER, LOWER, LIMITS }; /* a term's literal ^ one of these is what costs under that limit */

typedef struct term {
    int64_t weight; /* positive */
    int literal;
} term;

typedef struct weight_limits {
    int64_t budget[LIMITS], slack[LIMITS];
    term *terms; /* the heaviest first */
    int count;
    int *place; /* by variable: 1 + the index of its term, or 0 */
} weight_limits;

static int heavier_first(const void *left, const void *right) {
    const term *a = left, *b = right;
    return a->weight != b->weight ? (a->weight < b->weight) - (a->weight > b->weight)
                                  : a->literal - b->literal;
}

static void refute_costly(solver *s, int limit) {
    const weight_limits *l = s->limits;
    for (const term *t = l->terms; t < l->terms + l->count && t->weight > l->slack[limit]; t++)
        if (!s->value[t->literal])
            imply(s, negated(t->literal ^ limit), BY_TOTAL, limit);
}

bool total_encode(solver *s) {
    const board *board = s->board;
    weight_limits *l = s->limits = NEW_ARRAY(s->job, weight_limits, 1);
    if (!l)
        return false;
    l->terms = NEW_ARRAY(s->job, term, (size_t)WEIGHT_KINDS * (size_t)board->size);
    l->place = NEW_ARRAY(s->job, int, s->vars);
    if (job_failed(s->job))
        return false;
    int64_t lightest = board->weights.constant, heaviest = lightest;
    for (int cell = 0; cell < board->size; cell++) {
        for (int kind = 0; kind < WEIGHT_KINDS && board->open[cell]; kind++) {
            int64_t weight = weight_at(&board->weights, kind, cell);
            if (!weight || !(shapes_between(0, board->open[cell]) & shapes_weighed(kind)))
                continue;
            int literal = literal_of_member(s, (member){cell, shapes_weighed(kind)});
            l->terms[l->count++] = (term){llabs(weight), literal ^ (weight < 0)};
            *(weight < 0 ? &lightest : &heaviest) += weight;
        }
    }
    qsort(l->terms, (size_t)l->count, sizeof *l->terms, heavier_first);
    for (int i = 0; i < l->count; i++)
        l->place[var_of(l->terms[i].literal)] = i + 1;
    l->slack[UPPER] = l->budget[UPPER] = board->max_total - lightest;
    l->slack[LOWER] = l->budget[LOWER] = heaviest - board->min_total;
    if (MIN(l->slack[UPPER], l->slack[LOWER]) < 0)
        return false;
    refute_costly(s, UPPER);
    refute_costly(s, LOWER);
    return true;
}

bool total_propagate(solver *s, int literal) {
    weight_limits *l = s->limits;
    if (!l->place[var_of(literal)])
        return true;
    term t = l->terms[l->place[var_of(literal)] - 1];
    int limit = t.literal ^ literal;
    l->slack[limit] -= t.weight;
    if (l->slack[limit] < 0)
        return imply(s, negated(literal), BY_TOTAL, limit);
    refute_costly(s, limit);
    return true;
}

void total_undo(solver *s, int literal) {
    weight_limits *l = s->limits;
    int place = l->place[var_of(literal)];
    if (place)
        l->slack[l->terms[place - 1].literal ^ literal] += l->terms[place - 1].weight;
}

void total_explain(solver *s, int literal, assignment why) {
    const weight_limits *l = s->limits;
    int64_t left = l->budget[why.detail] - l->terms[l->place[var_of(literal)] - 1].weight;
    for (const term *t = l->terms; t < l->terms + l->count && left >= 0; t++) {
        int costly = t->literal ^ why.detail;
        if (costly != negated(literal) && true_before(s, costly, why.position)) {
            because(s, costly);
            left -= t->weight;
        }
    }
    assert(left < 0);
}
