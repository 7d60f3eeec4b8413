/* A sweep's states multiply with each node on its frontier: those not yet swept that have a swept
 * neighbour. Straight sweeps are tried first. Then a beam search grows the swept part node by node,
 * and keeps the parts with the narrowest frontiers, so that it follows the walls (as in Inoue and
 * Minato, "Acceleration of ZDD construction for subgraph enumeration via path-width optimization").
 */
#include "count/graph/ordering.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

enum { SWEPT = UINT8_MAX, SLANTS = 4, MOST_ON_FRONTIER = 62, BEAM_GROWTH = 6 };

/* A frontier node's share of the width, by its swept neighbours. A unit is a factor of GROWTH. */
static const int WEIGHT[] = {0, 8, 10, 11, 11};
static const double GROWTH = 1.115, STATES_AT_WIDTH_0 = 0.6;
static const double NS_PER_STATE = 60, NS_PER_PART = 1500, SHARE_OF_SWEEP = 0.25;

typedef struct planner {
    job *job;
    const network *net;
    int count;                     /* of nodes, the hub included */
    int (*beside)[DIRECTIONS + 1]; /* by node: its neighbours, ending with the hub */
    double states[1024];           /* by width */
    ordering *best;
} planner;

/* A required edge adds no states, and a window's would stand for long stretches of path. */
static void list_neighbours(planner *p) {
    for (int node = 1; node < p->count; node++) {
        int *listed = p->beside[node];
        for (int direction = 0; direction < DIRECTIONS; direction++) {
            int index = p->net->nodes[node].edges[direction];
            if (index == NO_EDGE ||
                (p->net->edges[index].required && p->net->edges[index].steps > 1))
                continue;
            int other = other_end(&p->net->edges[index], node), known = 0;
            while (p->beside[node][known] != HUB && p->beside[node][known] != other)
                known++;
            if (p->beside[node][known] == HUB)
                *listed++ = other;
        }
    }
}

static double states_at(const planner *p, int width) {
    return p->states[MIN((size_t)width, ARRAY_LENGTH(p->states) - 1)];
}

/* `met` is by node: its swept neighbours, or SWEPT. */
static int widening(const planner *p, const uint8_t *met, int node) {
    int change = -WEIGHT[met[node]];
    for (const int *other = p->beside[node]; *other != HUB; other++)
        if (met[*other] != SWEPT)
            change += WEIGHT[met[*other] + 1] - WEIGHT[met[*other]];
    return change;
}

static void sweep_node(const planner *p, uint8_t *met, int node) {
    met[node] = SWEPT;
    for (const int *other = p->beside[node]; *other != HUB; other++)
        if (met[*other] != SWEPT)
            met[*other]++;
}

static void consider(planner *p, const int *nodes, uint8_t *met) {
    double states = 0;
    memset(met, 0, (size_t)p->count);
    for (int i = 0, width = 0; i + 1 < p->count; i++) {
        width += widening(p, met, nodes[i]);
        sweep_node(p, met, nodes[i]);
        states += states_at(p, width);
    }
    if (states < p->best->states) {
        p->best->states = states;
        memcpy(p->best->nodes, nodes, ((size_t)p->count - 1) * sizeof *nodes);
    }
}

typedef struct place {
    int line, cell, node;
} place;

static int compare_places(const void *a, const void *b) {
    const place *x = a, *y = b;
    return x->line != y->line ? x->line - y->line : x->cell - y->cell;
}

/* By rows, by columns, and along both diagonals. Notes where each begins and ends. */
static void try_slants(planner *p, int *nodes, uint8_t *met, int corners[2 * SLANTS]) {
    place *places = NEW_ARRAY(p->job, place, p->count);
    const board *board = p->net->board;
    for (int slant = 0; places && slant < SLANTS && job_running(p->job); slant++) {
        for (int node = 1; node < p->count; node++) {
            gw_cell at = board_cell(board, p->net->nodes[node].cell);
            const int lines[SLANTS] = {at.row, at.col, at.row + at.col,
                                       at.row + board->cols - at.col};
            places[node - 1] = (place){lines[slant], p->net->nodes[node].cell, node};
        }
        qsort(places, (size_t)p->count - 1, sizeof *places, compare_places);
        for (int i = 0; i + 1 < p->count; i++)
            nodes[i] = places[i].node;
        consider(p, nodes, met);
        corners[2 * slant] = nodes[0];
        corners[2 * slant + 1] = nodes[p->count - 2];
    }
}

/* A swept part, and how it came from one of the last round. */
typedef struct part {
    int parent, node, width;
    uint64_t hash;
    double states;
} part;

typedef struct extent {
    int frontier[MOST_ON_FRONTIER], size;
    uint8_t *met;
} extent;

typedef struct beam {
    planner *planner;
    int capacity, size;
    part *parts, *offers; /* the former by round */
    extent *extents, *next;
} beam;

static int compare_parts(const void *a, const void *b) {
    const part *x = a, *y = b;
    if (x->width != y->width)
        return x->width - y->width;
    if (x->states != y->states)
        return x->states < y->states ? -1 : 1;
    return x->parent != y->parent ? x->parent - y->parent : x->node - y->node;
}

static int gather_offers(beam *b, const part *last, const int corners[2 * SLANTS]) {
    const planner *p = b->planner;
    int count = 0, widest = INT32_MAX;
    for (int i = 0; i < b->size; i++) {
        const extent *e = &b->extents[i];
        const int *nodes = e->frontier;
        int size = e->size, unswept = 1;
        if (size == 0) { /* the beginning, or another piece of the network */
            while (e->met[unswept] == SWEPT)
                unswept++;
            nodes = last->hash ? &unswept : corners;
            size = last->hash ? 1 : 2 * SLANTS;
        }
        for (const int *node = nodes; node < nodes + size; node++) {
            int width = last[i].width + widening(p, e->met, *node);
            if (width - WEIGHT[1] <= widest)
                b->offers[count++] =
                    (part){i, *node, width, last[i].hash ^ mix_bits((uint64_t)*node),
                           last[i].states + states_at(p, width)};
            widest = MIN(widest, width + WEIGHT[1]);
        }
    }
    qsort(b->offers, (size_t)count, sizeof *b->offers, compare_parts);
    return count;
}

/* False if the frontier has grown beyond any use. */
static bool extend(const planner *p, const extent *from, int node, extent *to) {
    to->size = 0;
    for (int i = 0; i < from->size; i++)
        if (from->frontier[i] != node)
            to->frontier[to->size++] = from->frontier[i];
    if (to->size + DIRECTIONS > MOST_ON_FRONTIER)
        return false;
    for (const int *other = p->beside[node]; *other != HUB; other++)
        if (from->met[*other] == 0)
            to->frontier[to->size++] = *other;
    memcpy(to->met, from->met, (size_t)p->count);
    sweep_node(p, to->met, node);
    return true;
}

static void advance(beam *b, part *last, const int corners[2 * SLANTS]) {
    part *kept = last + b->capacity;
    int offers = gather_offers(b, last, corners), size = 0;
    for (const part *offer = b->offers; offer < b->offers + offers && size < b->capacity; offer++) {
        int twin = size - 1;
        while (twin >= 0 && kept[twin].width == offer->width && kept[twin].hash != offer->hash)
            twin--;
        if ((twin < 0 || kept[twin].hash != offer->hash) &&
            offer->states < b->planner->best->states &&
            extend(b->planner, &b->extents[offer->parent], offer->node, &b->next[size]))
            kept[size++] = *offer;
    }
    extent *spare = b->extents;
    b->extents = b->next;
    b->next = spare;
    b->size = size;
}

static void try_beam(planner *p, int capacity, int *nodes, const int corners[2 * SLANTS]) {
    job scope = job_nested(p->job);
    size_t width = (size_t)capacity, count = (size_t)p->count;
    beam b = {p,
              capacity,
              1,
              NEW_ARRAY(&scope, part, width * count),
              NEW_ARRAY(&scope, part, width * MOST_ON_FRONTIER),
              NEW_ARRAY(&scope, extent, 2 * width),
              NULL};
    uint8_t *met = NEW_ARRAY(&scope, uint8_t, 2 * width * count);
    for (size_t i = 0; met && i < 2 * width; i++)
        b.extents[i].met = met + i * count;
    b.next = met ? b.extents + width : NULL;
    for (size_t round = 0; met && round + 1 < count && b.size > 0 && job_running(&scope); round++)
        advance(&b, b.parts + round * width, corners);
    if (met && !job_failed(&scope) && b.size > 0) {
        for (size_t round = count - 1, index = 0; round > 0; round--) {
            nodes[round - 1] = b.parts[round * width + index].node;
            index = (size_t)b.parts[round * width + index].parent;
        }
        consider(p, nodes, met);
    }
    job_end(&scope);
}

bool find_ordering(job *job, const network *net, double effort, ordering *best) {
    *best = (ordering){NEW_ARRAY(job, int, net->node_count), INFINITY};
    struct job scope = job_nested(job);
    planner p = {&scope,
                 net,
                 net->node_count,
                 job_alloc(&scope, (size_t)net->node_count, sizeof *p.beside),
                 {STATES_AT_WIDTH_0},
                 best};
    int *nodes = NEW_ARRAY(&scope, int, p.count), corners[2 * SLANTS];
    uint8_t *met = NEW_ARRAY(&scope, uint8_t, p.count);
    for (size_t width = 1; width < ARRAY_LENGTH(p.states); width++)
        p.states[width] = p.states[width - 1] * GROWTH;
    if (!job_failed(&scope)) {
        list_neighbours(&p);
        try_slants(&p, nodes, met, corners);
    }
    double each = p.count * (NS_PER_PART + p.count / 16.0);
    for (int capacity = 2;
         !job_failed(&scope) &&
         capacity * each < MIN(effort, SHARE_OF_SWEEP * NS_PER_STATE * best->states);
         capacity *= BEAM_GROWTH)
        try_beam(&p, capacity, nodes, corners);
    best->states *= 1 + board_free_ends(net->board) * 4;
    return job_end(&scope) == GW_OK;
}
