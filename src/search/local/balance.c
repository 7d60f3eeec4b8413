/* The endgame of local search: cancels the last errors by augmenting paths, as in a matching.
 *
 * Call the sum of the errors up to a line the residual of the cut behind it. The counts are right
 * exactly when every residual is 0. Flipping a corner moves one cell diagonally, across one cut
 * between rows and one between columns, and so changes just those two residuals, each by one:
 *
 *          column cut                      column cut
 *        S----:----x                     S    :
 *      .......:....|.. row cut    ->   ..|....:....... row cut
 *             :    G                     x----:----G
 *
 * Here the rows above the cut lose a cell, and the columns left of the cut gain one. So corners are
 * the edges of a graph on the cuts. Suppose that this row cut had a cell too many and the column
 * cut was right. After the flip the surplus is on the column cut, and a second corner on that cut
 * passes it on, until it meets a cut that lacks a cell. A breadth-first search finds such a chain,
 * where annealing would wait for the two errors to meet by chance.
 *
 * Invariant: the length stays, and each whole chain lowers the sum of the residuals' sizes by two.
 */
#include "search/local/balance.h"

enum { MOST_FAILURES = 18, TOLERATED_MISSES = 4 }; /* more new misses than that are undone */
enum { WORK_PER_SEARCH = 5 };                      /* in flips */

/* Node 2 * cut + 1 stands for a cut with one cell too many before it, 2 * cut for one too few. */
typedef struct cut_node {
    int parent;
    flip via;
} cut_node;

typedef struct balancer {
    candidate *candidate;
    int flipped; /* faces, listed in the candidate's `cells` */
    int queued;
} balancer;

static int surplus_of(int node) {
    return node & 1 ? 1 : -1;
}

/* Flips the corners from the root to `node`, as far as each leaves the next in place. */
static void flip_chain(balancer *b, int root, int node) {
    candidate *r = b->candidate;
    int length = 0;
    for (; node != root; node = r->cut_nodes[node].parent)
        r->queue[length++] = node;
    while (length > 0 && b->flipped < r->board->size) {
        flip planned = r->cut_nodes[r->queue[--length]].via;
        int slot = r->slot[planned.face];
        if (!slot || r->flips[slot].pattern != planned.pattern)
            return;
        for (int axis = GW_ROW; axis <= GW_COLUMN; axis++)
            r->residual[planned.line[axis]] += r->effects[planned.pattern].line[axis][0];
        candidate_flip(r, r->flips[slot]);
        r->cells[b->flipped++] = planned.face;
    }
}

/* Queues the nodes to which a corner on this node's cut can pass its surplus. Returns one where
 * the surplus cancels, or -1. */
static int expand(balancer *b, int root, int node) {
    candidate *r = b->candidate;
    const board *board = r->board;
    int cut = node / 2, axis = cut < board->rows ? GW_ROW : GW_COLUMN;
    int faces = board_lines(board, !axis) - 1;
    int first =
        board_index(board, axis == GW_ROW ? (gw_cell){cut, 0} : (gw_cell){0, cut - board->rows});
    int step = board->step[axis == GW_ROW ? RIGHT : DOWN], offset = rng_below(&r->random, faces);
    for (int i = 0; i < faces; i++, offset = offset + 1 < faces ? offset + 1 : 0) {
        flip corner = r->flips[r->slot[first + offset * step]];
        const effect *effect = &r->effects[corner.pattern];
        if (effect->cells || effect->line[axis][0] != -surplus_of(node) || corner.violations > 0 ||
            !corner.face)
            continue;
        int other = corner.line[!axis], next = 2 * other + (effect->line[!axis][0] > 0);
        if (r->seen[next] == r->stamp)
            continue;
        r->seen[next] = r->stamp;
        r->cut_nodes[next] = (cut_node){node, corner};
        r->queue[b->queued++] = next;
        int residual = r->residual[other] - (other == root / 2 ? surplus_of(root) : 0);
        if (residual * surplus_of(next) < 0)
            return next;
    }
    return -1;
}

static bool augment(balancer *b, int cut) {
    candidate *r = b->candidate;
    int root = 2 * cut + (r->residual[cut] > 0), flipped = b->flipped;
    r->seen[root] = ++r->stamp;
    r->queue[0] = root;
    b->queued = 1;
    for (int head = 0; head < b->queued; head++) {
        int end = expand(b, root, r->queue[head]);
        if (end >= 0) {
            flip_chain(b, root, end);
            break;
        }
    }
    return b->flipped > flipped;
}

/* A line without a clue takes up the errors before it, and the last such line those after it too.
 */
static void sum_residuals(candidate *r, int first, int end) {
    int sum = 0, last_free = end;
    for (int line = first; line < end; line++) {
        last_free = r->clue[line] == GW_NO_CLUE ? line : last_free;
        r->residual[line] = sum = line == last_free ? 0 : sum + r->error[line];
    }
    for (int line = last_free; line < end; line++)
        r->residual[line] -= sum;
}

int candidate_balance(candidate *r) {
    assert(r->steps >= r->board->min_steps && r->steps <= r->board->max_steps);
    if (!r->residual) {
        r->residual = NEW_ARRAY(r->job, int, r->lines);
        r->cut_nodes = NEW_ARRAY(r->job, cut_node, 2 * r->lines);
    }
    if (job_failed(r->job))
        return 0;
    sum_residuals(r, 0, r->board->rows);
    sum_residuals(r, r->board->rows, r->lines);
    balancer b = {.candidate = r};
    int misses = r->misses, failures = 0;
    for (int flipped = -1; b.flipped > flipped && failures < MOST_FAILURES;) {
        flipped = b.flipped;
        for (int cut = 0; cut < r->lines && (!r->residual[cut] || job_running(r->job)); cut++) {
            while (r->residual[cut] && augment(&b, cut))
                continue;
            failures += r->residual[cut] != 0;
        }
    }
    int work = b.flipped + WORK_PER_SEARCH * (failures + 1);
    if (r->misses > misses + TOLERATED_MISSES)
        while (b.flipped > 0)
            candidate_flip(r, r->flips[r->slot[r->cells[--b.flipped]]]);
    return work;
}
