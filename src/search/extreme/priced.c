/* Let each node pay its price for both of its edges, and let an edge's profit be its worth less the
 * prices of its nodes. No solution gains more than all prices and all positive profits. It falls
 * short of that by a node's two prices if it leaves the node out, by a profit if it forgoes one,
 * and by a loss if it takes one. A sweep can drop each state that has fallen short by too much. */
#include "search/extreme/priced.h"

#include "search/extreme/prices.h"

enum { NOISE = 16 };

static bool set_tariff(job *job, priced_sweep s, tariff *t) {
    const network *net = s.net;
    *t = (tariff){job_alloc(job, (size_t)net->edge_count, sizeof *t->edges),
                  NEW_ARRAY(job, int, net->node_count), -s.aim * s.target * STEP_PRICE};
    if (!t->nodes || !t->edges)
        return false;
    for (int i = 1; i < net->node_count; i++)
        t->limit += t->nodes[i] = 2 * s.prices[net->nodes[i].cell];
    for (int i = 0; i < net->edge_count; i++) {
        const edge *e = &net->edges[i];
        int profit = s.aim * e->steps * STEP_PRICE - (t->nodes[e->from] + t->nodes[e->to]) / 2;
        t->limit += e->required ? profit : MAX(profit, 0);
        t->edges[i][false] = MAX(profit, 0);
        t->edges[i][true] = e->required ? 0 : MAX(-profit, 0);
    }
    return true;
}

verdict sweep_priced(job *job, priced_sweep s, double *effort, bool *taken) {
    struct job scope = job_nested(job);
    tariff tariff;
    diagram d = {0};
    verdict verdict = UNDECIDED;
    int64_t *gains = NEW_ARRAY(&scope, int64_t, s.net->edge_count);
    if (gains && set_tariff(&scope, s, &tariff) &&
        diagram_build(&scope, s.net, s.order, &tariff, *effort / NS_PER_DIAGRAM_STATE, &d))
        verdict = diagram_is_empty(&d) ? EXHAUSTED : FOUND;
    if (verdict == FOUND) {
        for (int i = 0; i < s.net->edge_count; i++)
            gains[i] = (int64_t)s.aim * s.net->edges[i].steps * NOISE * s.net->edge_count +
                       (s.random ? rng_below(s.random, NOISE) : 0);
        diagram_best(&scope, &d, gains, taken);
    }
    *effort -= d.states * NS_PER_DIAGRAM_STATE;
    return job_end(&scope) == GW_OK ? verdict : UNDECIDED;
}
