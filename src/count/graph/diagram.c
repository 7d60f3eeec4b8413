/* Knuth's Simpath (The Art of Computer Programming, 7.1.4). A state says of each node on the
 * frontier whether it is untouched, full, or the end of a piece, and then where the other end is.
 * Partial solutions with the same state have the same future, so they are merged. */
#include "count/graph/diagram.h"

#include <string.h>

/* A node keeps one slot, a byte of the state, from its first edge to its last. Slot 0 says whether
 * the cycle is closed. */
enum { LAYERS_PER_POLL = 64 };
enum { CLOSED, MOST_SLOTS = 128, WORD = sizeof(uint64_t) };
enum { UNTOUCHED = 0, FULL = UINT8_MAX }; /* any other value is the slot of the other end */

/* One of the two nodes of a layer's edge. */
typedef struct tip {
    int node, slot;
    int left; /* edges after this one */
} tip;

typedef union state {
    uint8_t slots[MOST_SLOTS];
    uint64_t words[MOST_SLOTS / WORD];
} state;

typedef struct generation {
    uint64_t *keys;
    int *costs; /* the least on the way to each */
    uint32_t count;
} generation;

typedef struct sweeper {
    job *job;
    const network *net;
    const tariff *tariff;
    tip (*tips)[2]; /* by layer */
    size_t words, capacity;
    generation now, next;
    uint32_t *table;
    int shift; /* from a hash to its place in the table */
} sweeper;

static void list_edges(const network *net, const ordering *order, layer *layers, int *left) {
    for (int i = 0; i + 1 < net->node_count; i++) {
        int node = order->nodes[i];
        for (int side = TO_HUB; side >= 0; side--) {
            int index = net->nodes[node].edges[side];
            if (index == NO_EDGE || left[other_end(&net->edges[index], node)] < 0)
                continue;
            layers++->edge = index;
        }
        left[node] = -1;
    }
    memset(left, 0, (size_t)net->node_count * sizeof *left);
    for (const edge *e = net->edges; e < net->edges + net->edge_count; e++) {
        left[e->from]++;
        left[e->to]++;
    }
}

static bool assign_slots(sweeper *s, const layer *layers, int *left, int *slot_of) {
    bool used[MOST_SLOTS + 1] = {[CLOSED] = true};
    for (int i = 0; i < s->net->edge_count; i++) {
        const edge *edge = &s->net->edges[layers[i].edge];
        for (int k = 0; k < 2; k++) {
            int node = k ? edge->to : edge->from;
            if (!slot_of[node])
                slot_of[node] = (int)((bool *)memchr(used, false, sizeof used) - used);
            if (slot_of[node] == MOST_SLOTS)
                return false;
            used[slot_of[node]] = true;
            s->words = MAX(s->words, (size_t)slot_of[node] / WORD + 1);
            s->tips[i][k] = (tip){node, slot_of[node], --left[node]};
        }
        for (int k = 0; k < 2; k++)
            used[s->tips[i][k].slot] = s->tips[i][k].left > 0;
    }
    return true;
}

static inline bool take_edge(state *state, int a, int b, size_t words) {
    uint8_t *slots = state->slots, far_a = slots[a], far_b = slots[b];
    if (far_a == FULL || far_b == FULL || slots[CLOSED])
        return false;
    slots[a] = slots[b] = FULL;
    if (far_a == b) {
        for (size_t slot = 0; slot < words * WORD; slot++)
            if (slots[slot] != UNTOUCHED && slots[slot] != FULL)
                return false;
        slots[CLOSED] = FULL;
        return true;
    }
    far_a = far_a ? far_a : (uint8_t)a;
    far_b = far_b ? far_b : (uint8_t)b;
    slots[far_a] = far_b;
    slots[far_b] = far_a;
    return true;
}

/* An untouched node with one edge left is as good as full, and saying so merges states early. */
static inline bool settle_tip(const sweeper *s, state *state, tip tip, int *cost) {
    uint8_t *slot = &state->slots[tip.slot];
    if (tip.left > 1)
        return true;
    if (*slot == UNTOUCHED) {
        if (s->net->nodes[tip.node].required)
            return false;
        *cost += s->tariff ? s->tariff->nodes[tip.node] : 0;
        *slot = FULL;
    }
    if (tip.left == 1)
        return true;
    bool is_full = *slot == FULL;
    *slot = UNTOUCHED;
    return is_full;
}

static inline uint32_t intern(sweeper *s, const state *state, int cost, size_t words) {
    uint64_t hash = 0;
    for (size_t i = 0; i < words; i++)
        hash = ((hash >> 29 | hash << 35) ^ state->words[i]) * 0x9e3779b97f4a7c15U;
    hash = (hash ^ hash >> 32) * 0xd6e8feb86659fd93U;
    size_t place = (size_t)(hash >> s->shift), mask = (size_t)(UINT64_MAX >> s->shift);
    generation *next = &s->next;
    for (uint32_t known; (known = s->table[place]) != 0; place = (place + 1) & mask) {
        uint64_t difference = 0;
        for (size_t i = 0; i < words; i++)
            difference |= next->keys[known * words + i] ^ state->words[i];
        if (!difference) {
            next->costs[known] = MIN(next->costs[known], cost);
            return known;
        }
    }
    uint32_t added = s->table[place] = ++next->count;
    memcpy(next->keys + added * words, state->words, words * WORD);
    next->costs[added] = cost;
    return added;
}

/* Inlined for the commonest sizes of a state. */
static ALWAYS_INLINE void expand(sweeper *s, layer *layer, const tip tips[2], size_t words) {
    static const int NO_COSTS[2];
    const int *costs = s->tariff ? s->tariff->edges[layer->edge] : NO_COSTS;
    int limit = s->tariff ? s->tariff->limit : 0;
    for (uint32_t i = 1; i <= layer->count && job_running_at(s->job, i); i++) {
        for (int taken = s->net->edges[layer->edge].required; taken < 2; taken++) {
            state state;
            int cost = s->now.costs[i] + costs[taken];
            memcpy(state.words, s->now.keys + i * words, words * WORD);
            if ((!taken || take_edge(&state, tips[0].slot, tips[1].slot, words)) &&
                settle_tip(s, &state, tips[0], &cost) && settle_tip(s, &state, tips[1], &cost) &&
                cost <= limit)
                layer->next[i][taken] = intern(s, &state, cost, words);
        }
    }
}

static bool grow(sweeper *s, generation *g) {
    g->keys = job_resize(s->job, g->keys, s->capacity, s->words * WORD);
    g->costs = job_resize(s->job, g->costs, s->capacity, sizeof *g->costs);
    return g->keys && g->costs;
}

/* For twice as many states as there are now. */
static bool make_room(sweeper *s) {
    size_t most = 2 * (size_t)s->now.count + 2;
    if (most > INT32_MAX / 4)
        return job_fail(s->job, GW_MEMORY_LIMIT, "the sweep has more states than it can number");
    s->shift = __builtin_clzll(most + most / 2);
    if (most > s->capacity) {
        s->capacity = most + most / 2;
        job_release(s->job, s->table);
        s->table = NEW_ARRAY(s->job, uint32_t, 3 * s->capacity + 2);
        if (!s->table || !grow(s, &s->now) || !grow(s, &s->next))
            return false;
    }
    memset(s->table, 0, sizeof *s->table << (64 - s->shift));
    return true;
}

static bool advance(sweeper *s, job *owner, layer *layer, const tip tips[2]) {
    layer->count = s->now.count;
    layer->next = job_alloc(owner, (size_t)layer->count + 1, sizeof *layer->next);
    if (!layer->next || !make_room(s))
        return false;
    s->next.count = 0;
    if (s->words == 1)
        expand(s, layer, tips, 1);
    else if (s->words == 2)
        expand(s, layer, tips, 2);
    else if (s->words == 3)
        expand(s, layer, tips, 3);
    else
        expand(s, layer, tips, s->words);
    generation spare = s->now;
    s->now = s->next;
    s->next = spare;
    return !job_failed(s->job);
}

/* After the last edge two states can be left, and the one without a cycle is no solution. */
static void finish(const sweeper *s, diagram *d) {
    assert(s->now.keys);
    layer *last = &d->layers[d->net->edge_count - 1];
    for (uint32_t i = 1; i <= last->count; i++) {
        for (int taken = 0; taken < 2; taken++) {
            uint32_t *next = &last->next[i][taken];
            *next = *next && s->now.keys[*next * s->words];
            last[1].count |= *next;
        }
    }
}

bool diagram_build(job *job, const network *net, const ordering *order, const tariff *tariff,
                   double budget, diagram *d) {
    *d = (diagram){net, NEW_ARRAY(job, layer, net->edge_count + 1), 0};
    struct job scope = job_nested(job);
    sweeper s = {&scope, net, tariff, job_alloc(&scope, (size_t)net->edge_count, sizeof *s.tips),
                 .now.count = 1};
    int *left = NEW_ARRAY(&scope, int, 2 * net->node_count), done = 0;
    if (left)
        list_edges(net, order, d->layers, left);
    if (left && assign_slots(&s, d->layers, left, left + net->node_count) && make_room(&s)) {
        memset(s.now.keys + s.words, 0, s.words * WORD);
        s.now.costs[1] = 0;
        for (; done < net->edge_count && d->states <= budget &&
               (done % LAYERS_PER_POLL != LAYERS_PER_POLL - 1 || job_running(&scope)) &&
               advance(&s, job, &d->layers[done], s.tips[done]);
             done++)
            d->states += d->layers[done].count + 2;
    }
    if (done == net->edge_count)
        finish(&s, d);
    job_count(job, COUNTER_GRAPH_STATES, (uint64_t)d->states);
    return job_end(&scope) == GW_OK && done == net->edge_count;
}

bool diagram_best(job *job, const diagram *d, const int64_t *gains, bool *taken) {
    static const int64_t DEAD = INT64_MIN / 2;
    struct job scope = job_nested(job);
    int edges = d->net->edge_count;
    size_t widest = 1, total = 0;
    for (int i = 0; i < edges; i++) {
        widest = MAX(widest, d->layers[i].count);
        total += d->layers[i].count;
    }
    int64_t *after = NEW_ARRAY(&scope, int64_t, widest + 1),
            *here = NEW_ARRAY(&scope, int64_t, widest + 1);
    bool *takes = NEW_ARRAY(&scope, bool, total + 1); /* by layer and state */
    if (takes)
        after[0] = here[0] = DEAD;
    for (int i = edges - 1; takes && i >= 0 && job_running_at(&scope, (uint64_t)i * 64 + 63); i--) {
        const layer *layer = &d->layers[i];
        total -= layer->count;
        for (uint32_t state = 1; state <= layer->count; state++) {
            int64_t without = after[layer->next[state][0]],
                    with = after[layer->next[state][1]] + gains[layer->edge];
            takes[total + state] = with > without;
            here[state] = MAX(with, without);
        }
        int64_t *spare = after;
        after = here;
        here = spare;
    }
    for (uint32_t i = 0, state = 1; takes && !job_failed(&scope) && i < (uint32_t)edges;
         total += d->layers[i++].count) {
        taken[d->layers[i].edge] = takes[total + state];
        state = d->layers[i].next[state][takes[total + state]];
        assert(state);
    }
    return job_end(&scope) == GW_OK;
}
