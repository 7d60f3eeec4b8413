#include "count/graph/graph.h"

#include <assert.h>

#include "count/graph/path_counts.h"

static path_count_terms terms_for(const diagram *d, path_count_use use) {
    const board *board = d->net->board;
    return (path_count_terms){use, board_has(board, FEATURE_STEPS), board->min_steps,
                              board->max_steps, NULL};
}

bool count_diagram(job *job, const diagram *d, double effort, histogram *counts) {
    path_count_terms terms = terms_for(d, FOR_COUNTING);
    terms.by_length |= counts->request.by_length;
    path_counts l;
    if (!path_counts_fill(job, d, terms, effort, &l) ||
        !afford_numbers(job, (double)counts->size, 8 * (double)l.width))
        return false;
    histogram_reset(counts);
    for (int steps = l.terms.least; steps <= l.terms.most; steps++) {
        const limb *ways = path_counts_ways(&l, steps);
        mpz_t view;
        if (ways)
            mpz_add(histogram_entry(counts, steps), histogram_entry(counts, steps),
                    mpz_roinit_n(view, ways, (mp_size_t)(l.width / sizeof(limb))));
    }
    return true;
}

/* Turns a rank among all solutions into one among those of a length, which it returns. */
static int length_of_rank(const path_counts *l, limb *rank) {
    mp_size_t limbs = (mp_size_t)(l->width / sizeof(limb));
    for (int steps = l->terms.least;; steps++) {
        const limb *ways = path_counts_ways(l, steps);
        if (ways && mpn_cmp(rank, ways, limbs) < 0)
            return steps;
        if (ways)
            mpn_sub_n(rank, rank, ways, limbs);
    }
}

bool sample_diagram(job *job, const diagram *d, double effort, uint64_t count, route_fn *receive,
                    void *user) {
    path_counts l;
    route route;
    if (!path_counts_fill(job, d, terms_for(d, FOR_SAMPLING), effort, &l))
        return false;
    size_t limbs = l.width / sizeof(limb);
    limb *total = NEW_ARRAY(job, limb, limbs), *rank = NEW_ARRAY(job, limb, limbs);
    bool *taken = NEW_ARRAY(job, bool, d->net->edge_count);
    if (!route_init(job, d->net->board, &route))
        return false;
    for (int steps = l.terms.least; steps <= l.terms.most; steps++)
        if (path_counts_ways(&l, steps))
            mpn_add_n(total, total, path_counts_ways(&l, steps), (mp_size_t)limbs);
    if (mpn_zero_p(total, (mp_size_t)limbs))
        return job_fail_plainly(job, GW_NONE);
    for (bool wanted = true; wanted && count > 0; count--) {
        draw_below(&job->context->random, rank, total, limbs);
        path_counts_trace(&l, length_of_rank(&l, rank), rank, taken);
        wanted = route_from_edges(job, d->net, taken, &route) && receive(user, &route);
    }
    return true;
}

typedef enum finding { TOO_DEAR, NOTHING, SOMETHING } finding;

/* Takes its work out of the effort. */
static finding find_by_path_counts(job *job, const diagram *d, const bool *forced, aim aim,
                                   double *effort, bool *taken) {
    struct job scope = job_nested(job);
    path_count_terms terms = terms_for(d, FOR_FINDING);
    terms.forced = forced;
    path_counts l;
    finding finding = path_counts_fill(&scope, d, terms, *effort, &l) ? NOTHING : TOO_DEAR;
    for (int i = 0; finding == NOTHING && i <= l.terms.most - l.terms.least; i++) {
        int steps = aim == MAXIMISE ? l.terms.most - i : l.terms.least + i;
        if (path_counts_ways(&l, steps)) {
            path_counts_trace(&l, steps, NULL, taken);
            finding = SOMETHING;
        }
    }
    *effort -= l.work;
    job_end(&scope);
    return finding;
}

static bool conclude(job *job, const diagram *d, finding finding, const bool *taken, route *found) {
    if (finding == NOTHING)
        job_fail_plainly(job, GW_NONE);
    return finding == SOMETHING && route_from_edges(job, d->net, taken, found);
}

/* The extreme of all paths is cheap, and settles most questions. */
bool find_in_diagram(job *job, const diagram *d, double effort, aim aim, route *found) {
    const network *net = d->net;
    int64_t *gains = NEW_ARRAY(job, int64_t, net->edge_count);
    bool *taken = NEW_ARRAY(job, bool, net->edge_count);
    if (!taken || diagram_is_empty(d))
        return job_fail_plainly(job, GW_NONE);
    for (int i = 0; i < net->edge_count; i++)
        gains[i] = aim * net->edges[i].steps;
    if (!diagram_best(job, d, gains, taken) || !route_from_edges(job, net, taken, found))
        return false;
    return board_allows_steps(net->board, found->steps) ||
           conclude(job, d, find_by_path_counts(job, d, NULL, aim, &effort, taken), taken, found);
}

/* Settles one junction at a time. `taken` is a solution that agrees with all so far. */
bool first_in_diagram(job *job, const diagram *d, double effort, const int order[DIRECTIONS],
                      route *found) {
    const network *net = d->net;
    assert(board_is_pinned(net->board));
    bool *forced = NEW_ARRAY(job, bool, net->edge_count),
         *taken = NEW_ARRAY(job, bool, net->edge_count);
    finding finding =
        taken ? find_by_path_counts(job, d, NULL, MINIMISE, &effort, taken) : TOO_DEAR;
    int node = 1;
    while (net->nodes[node].cell != net->board->start)
        node++;
    for (int rank = 0; finding == SOMETHING && net->nodes[node].cell != net->board->goal;) {
        int index = net->nodes[node].edges[order[rank++]];
        if (index == NO_EDGE || forced[index])
            continue;
        forced[index] = true;
        if (!taken[index] &&
            find_by_path_counts(job, d, forced, MINIMISE, &effort, taken) == TOO_DEAR)
            return false;
        forced[index] = taken[index];
        if (taken[index]) {
            node = other_end(&net->edges[index], node);
            rank = 0;
        }
    }
    return conclude(job, d, finding, taken, found);
}
