#include "search/walks/geodesics.h"

#include "base/vector.h"

enum { HEADINGS = DIRECTIONS + 1 };                                      /* with FROM_NOWHERE */
enum { ENDS = 1 << DIRECTIONS, IS_OPEN = 2 * ENDS, IS_DONE = 4 * ENDS }; /* in `arcs` */

static int node_at(int cell, int heading) {
    return cell * HEADINGS + heading;
}

static int node_after(const geodesics *g, int node, int direction) {
    return node_at(node / HEADINGS + g->walks->board->step[direction], direction);
}

static unsigned tight_arcs(const walks *w, int node) {
    int cell = node / HEADINGS, heading = node % HEADINGS;
    int64_t due = heading == FROM_NOWHERE ? w->cost : w->to_finish[state_of(w, cell, heading)];
    unsigned arcs = 0;
    for (int direction = 0; direction <= DIRECTIONS; direction++)
        if (heading == FROM_NOWHERE || direction != opposite(heading))
            arcs |= (unsigned)(cost_by_way_of(w, cell, heading, direction) == due) << direction;
    return arcs;
}

static bool is_alive(const geodesics *g, int node) {
    return g->arcs[node] & (ALL_SIDES | ENDS);
}

/* A depth-first search that drops the arcs into dead ends. False on a cycle. */
static bool explore(geodesics *g, int root, ints *stack, ints *finished) {
    g->arcs[root] = (uint8_t)(tight_arcs(g->walks, root) | IS_OPEN);
    ints_push(g->job, stack, root);
    for (uint64_t turn = 0; stack->count > 0 && job_running_at(g->job, turn); turn++) {
        int node = stack->items[stack->count - 1], fresh = 0;
        for (unsigned sides = g->arcs[node] & ALL_SIDES; sides && !fresh; sides &= sides - 1) {
            int next = node_after(g, node, first_direction(sides));
            if (g->arcs[next] & IS_OPEN)
                return false;
            if (!g->arcs[next])
                fresh = next;
            else if (!is_alive(g, next))
                g->arcs[node] &= (uint8_t) ~(1U << first_direction(sides));
        }
        if (fresh) {
            g->arcs[fresh] = (uint8_t)(tight_arcs(g->walks, fresh) | IS_OPEN);
            ints_push(g->job, stack, fresh);
            continue;
        }
        g->arcs[node] ^= IS_OPEN | IS_DONE;
        stack->count--;
        if (is_alive(g, node))
            ints_push(g->job, finished, node);
    }
    return !job_failed(g->job);
}

/* Cutting out a crossing changes the bend in its cell, which must not make the walk dearer. */
static bool may_gain_by_crossing(const walks *w) {
    const weights *weights = w->weights;
    return !board_has(w->board, FEATURE_MONOTONE) &&
           (!(w->board->start || w->board->goal) || weights->at[FOR_TURN] ||
            weights->at[FOR_STRAIGHT] || w->aim * weights->turn > 0);
}

bool geodesics_init(job *job, const walks *w, geodesics *g) {
    const board *board = w->board;
    if (may_gain_by_crossing(w))
        return false;
    *g = (geodesics){job, w, .arcs = NEW_ARRAY(job, uint8_t, HEADINGS * board->size)};
    ints stack = {0}, finished = {0};
    for (int cell = 0; cell < board->size; cell++)
        if (!g->arcs || (may_begin_at(board, cell) &&
                         !explore(g, node_at(cell, FROM_NOWHERE), &stack, &finished)))
            return false;
    g->finished = finished.items;
    g->count = finished.count;
    return g->count > 0;
}

typedef struct number {
    mp_size_t size;
    int uses; /* arcs that still have to read it */
    limb limbs[];
} number;

static int arcs_into(const geodesics *g, int node) {
    int heading = node % HEADINGS, arcs = 0;
    if (heading == FROM_NOWHERE)
        return 0;
    for (int before = 0; before < HEADINGS; before++)
        arcs +=
            g->arcs[node_at(node / HEADINGS - g->walks->board->step[heading], before)] >> heading &
            1;
    return arcs;
}

/* The ways to finish from a node. It takes one limb if the request is modular or capped. */
static number *sum_successors(const geodesics *g, number **ways, int node, count_request request) {
    mp_size_t size = 1;
    for (unsigned sides = g->arcs[node] & ALL_SIDES; sides; sides &= sides - 1)
        size = MAX(size, ways[node_after(g, node, first_direction(sides))]->size);
    number *sum = job_alloc(g->job, 1, sizeof *sum + (size_t)(size + 1) * sizeof(limb));
    if (!sum)
        return NULL;
    sum->limbs[0] = (g->arcs[node] & ENDS) != 0;
    for (unsigned sides = g->arcs[node] & ALL_SIDES; sides; sides &= sides - 1) {
        const number *term = ways[node_after(g, node, first_direction(sides))];
        if (request.modular)
            sum->limbs[0] = add_mod(sum->limbs[0], term->limbs[0], request.modulus);
        else if (request.up_to)
            sum->limbs[0] += MIN(term->limbs[0], request.up_to - sum->limbs[0]);
        else
            sum->limbs[size] += mpn_add(sum->limbs, sum->limbs, size, term->limbs, term->size);
    }
    sum->size = size + (sum->limbs[size] != 0);
    sum->uses = arcs_into(g, node);
    return sum;
}

/* By node. Without `keeps_all`, only those of the first cells stay. */
static number **count_ways(const geodesics *g, count_request request, bool keeps_all) {
    number **ways = NEW_ARRAY(g->job, number *, HEADINGS * g->walks->board->size);
    for (int i = 0; i < g->count && !job_failed(g->job) && job_running_at(g->job, (uint64_t)i);
         i++) {
        int node = g->finished[i];
        ways[node] = sum_successors(g, ways, node, request);
        for (unsigned sides = keeps_all ? 0 : g->arcs[node] & ALL_SIDES; sides;
             sides &= sides - 1) {
            number *read = ways[node_after(g, node, first_direction(sides))];
            if (--read->uses == 0)
                job_release(g->job, read);
        }
    }
    return job_failed(g->job) ? NULL : ways;
}

/* A view of the number, which must not be changed or cleared. */
static mpz_srcptr as_integer(mpz_t view, const number *n) {
    return mpz_roinit_n(view, n->limbs, n->size);
}

static bool add_beginnings(const geodesics *g, number *const *ways, mpz_t total) {
    mpz_t view;
    if (!ways || !afford_numbers(g->job, 2, 2.0 * g->walks->board->max_steps + LIMB_BITS))
        return false;
    for (int i = 0; i < g->count; i++)
        if (g->finished[i] % HEADINGS == FROM_NOWHERE)
            mpz_add(total, total, as_integer(view, ways[g->finished[i]]));
    return true;
}

bool count_geodesics(const geodesics *g, count_request request, mpz_t total) {
    return add_beginnings(g, count_ways(g, request, false), total);
}

/* Whether the rank lies within these ways. If not, it moves past them. */
static bool takes_rank(limb *rank, mp_size_t size, const number *ways) {
    if (!mpn_sub(rank, rank, size, ways->limbs, ways->size))
        return false;
    mpn_add(rank, rank, size, ways->limbs, ways->size);
    return true;
}

/* Of a node's ways, ending there is the last. */
static void follow_rank(const geodesics *g, number *const *ways, limb *rank, mp_size_t size,
                        route *route) {
    int node = FROM_NOWHERE;
    while (!ways[node] || !takes_rank(rank, size, ways[node]))
        node += HEADINGS;
    route->first = board_cell(g->walks->board, node / HEADINGS);
    route->steps = 0;
    for (unsigned sides = g->arcs[node] & ALL_SIDES; sides;) {
        int next = node_after(g, node, first_direction(sides));
        if (takes_rank(rank, size, ways[next])) {
            route->moves[route->steps++] = MOVE_LETTERS[first_direction(sides)];
            sides = g->arcs[node = next] & ALL_SIDES;
        } else {
            sides &= sides - 1;
        }
    }
}

bool sample_geodesics(const geodesics *g, uint64_t count, route_fn *receive, void *user) {
    number **ways = count_ways(g, (count_request){0}, true);
    mpz_t total;
    mpz_init(total);
    route route;
    limb *rank = add_beginnings(g, ways, total) ? NEW_ARRAY(g->job, limb, mpz_size(total)) : NULL;
    for (bool wanted = rank && route_init(g->job, g->walks->board, &route); wanted && count > 0;
         count--) {
        draw_below(&g->job->context->random, rank, mpz_limbs_read(total), mpz_size(total));
        follow_rank(g, ways, rank, (mp_size_t)mpz_size(total), &route);
        wanted = receive(user, &route);
    }
    mpz_clear(total);
    return !job_failed(g->job);
}

/* `tried` has, for each step so far, the rank of its direction. Returns whether more are wanted. */
static bool list_from(const geodesics *g, int *nodes, uint8_t *tried, const int *order,
                      route *route, route_fn *receive, void *user) {
    route->steps = 0;
    for (int rank = 0; rank < DIRECTIONS || route->steps > 0;) {
        int node = nodes[route->steps];
        if (rank == DIRECTIONS) {
            rank = tried[--route->steps] + 1;
        } else if (g->arcs[node] >> order[rank] & 1) {
            tried[route->steps] = (uint8_t)rank;
            route->moves[route->steps++] = MOVE_LETTERS[order[rank]];
            nodes[route->steps] = node_after(g, node, order[rank]);
            rank = 0;
            if ((g->arcs[nodes[route->steps]] & ENDS) && !receive(user, route))
                return false;
        } else {
            rank++;
        }
    }
    return true;
}

bool list_geodesics(const geodesics *g, const int *order, route_fn *receive, void *user) {
    const board *board = g->walks->board;
    int *nodes = NEW_ARRAY(g->job, int, board->size);
    uint8_t *tried = NEW_ARRAY(g->job, uint8_t, board->size);
    route route;
    bool wanted = route_init(g->job, board, &route);
    for (int cell = 0; wanted && cell < board->size; cell++) {
        nodes[0] = node_at(cell, FROM_NOWHERE);
        route.first = board_cell(board, cell);
        wanted = !is_alive(g, nodes[0]) || list_from(g, nodes, tried, order, &route, receive, user);
    }
    return !job_failed(g->job);
}
