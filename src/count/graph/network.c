#include "count/graph/network.h"

enum { UNMET, IN_CORRIDOR = -1 }; /* a cell's node, where it has none */

typedef struct builder {
    network *net;
    int *node_of; /* by cell */
} builder;

static int add_node(builder *b, int cell) {
    network *net = b->net;
    net->nodes[net->node_count] = (node){
        cell, net->board->required[cell] != 0, {NO_EDGE, NO_EDGE, NO_EDGE, NO_EDGE, NO_EDGE}};
    return b->node_of[cell] = net->node_count++;
}

static void add_edge(network *net, edge edge, int arrival) {
    net->nodes[edge.from].edges[edge.direction] = net->edge_count;
    if (edge.to != HUB)
        net->nodes[edge.to].edges[arrival] = net->edge_count;
    net->edges[net->edge_count++] = edge;
}

static int onwards(const board *board, int cell, int direction) {
    return first_direction(board->open[cell] & ~(1U << opposite(direction)));
}

static void trace_corridor(builder *b, int from, int direction) {
    const board *board = b->net->board;
    int origin = b->net->nodes[from].cell, cell = origin + board->step[direction];
    edge edge = {from, 0, direction, 1, board->required[origin] >> direction & 1};
    for (; b->node_of[cell] <= UNMET; edge.steps++) {
        int next = onwards(board, cell, direction);
        if (cell + board->step[next] == origin) { /* an edge joins two different nodes */
            add_node(b, cell);
            break;
        }
        edge.required |= board->required[cell] != 0;
        if (b->node_of[cell] == IN_CORRIDOR)
            b->node_of[cell] = UNMET;
        direction = next;
        cell += board->step[direction];
    }
    edge.to = b->node_of[cell];
    edge.required |= board->required[cell] >> opposite(direction) & 1;
    add_edge(b->net, edge, opposite(direction));
}

static void join_nodes(builder *b, int first) {
    network *net = b->net;
    const board *board = net->board;
    for (int from = first; from < net->node_count; from++) {
        int cell = net->nodes[from].cell;
        for (int direction = 0; direction < DIRECTIONS; direction++)
            if (board->open[cell] >> direction & 1 && net->nodes[from].edges[direction] == NO_EDGE)
                trace_corridor(b, from, direction);
        if (board_is_end(board, cell) || board_free_ends(board))
            add_edge(net, (edge){from, HUB, TO_HUB, 0, board_is_end(board, cell)}, 0);
    }
}

bool network_among(job *job, const board *board, const int *cells, int count, int *scratch,
                   network *net) {
    size_t most_nodes = (size_t)count + 2;
    *net = (network){board, NEW_ARRAY(job, node, most_nodes), NEW_ARRAY(job, edge, 3 * most_nodes),
                     1, 0};
    if (job_failed(job))
        return false;
    builder b = {net, scratch};
    net->nodes[HUB].required = !board_has(board, FEATURE_LOOP);
    for (const int *cell = cells; cell < cells + count; cell++) {
        int degree = direction_count(board->open[*cell]);
        if (degree == 2 && !board_is_end(board, *cell) && !board_free_ends(board))
            scratch[*cell] = IN_CORRIDOR;
        else if (degree > 0)
            add_node(&b, *cell);
    }
    join_nodes(&b, 1);
    for (const int *cell = cells; cell < cells + count; cell++)
        if (scratch[*cell] == IN_CORRIDOR) /* a ring without a junction */
            join_nodes(&b, add_node(&b, *cell));
    for (int i = 1; i < net->node_count; i++)
        scratch[net->nodes[i].cell] = UNMET;
    return true;
}

bool network_init(job *job, const board *board, network *net) {
    int *cells = NEW_ARRAY(job, int, 2 * (size_t)board->size), count = 0;
    if (!cells)
        return false;
    for (int cell = 0; cell < board->size; cell++)
        if (board->open[cell])
            cells[count++] = cell;
    bool built = network_among(job, board, cells, count, cells + board->size, net);
    job_release(job, cells);
    return built;
}

void toggle_edge(const network *net, const edge *edge, uint8_t *sides) {
    const board *board = net->board;
    for (int left = edge->steps, cell = net->nodes[edge->from].cell, direction = edge->direction;
         left-- > 0;) {
        toggle_side(board, sides, cell, direction);
        cell += board->step[direction];
        direction = left ? onwards(board, cell, direction) : 0;
    }
}

bool route_from_edges(job *job, const network *net, const bool *taken, route *route) {
    uint8_t *sides = NEW_ARRAY(job, uint8_t, net->board->size);
    if (!sides)
        return false;
    for (int i = 0; i < net->edge_count; i++)
        if (taken[i])
            toggle_edge(net, &net->edges[i], sides);
    route_from_sides(route, net->board, sides);
    job_release(job, sides);
    return true;
}
