/* Held and Karp's bound for the travelling salesman. A path through the stops is a spanning tree
 * of them, so the lightest tree is a bound. Each stop has a price for its edges, which costs every
 * path the same, and subgradient steps on the prices push the tree towards a path. */
#include "search/extreme/tree_bound.h"

#include <math.h>

#include "instance/distance.h"

enum { MOST_STOPS = 256, ROUNDS = 300, PATIENCE = 12 };

typedef struct forester {
    const board *board;
    int count, cells[MOST_STOPS], gaps[MOST_STOPS][MOST_STOPS];
    double prices[MOST_STOPS];
    int excess[MOST_STOPS]; /* edges beyond the two of a path's stop, where an end counts as one */
} forester;

static double cost_of(const forester *f, int a, int b) {
    return f->gaps[a][b] + f->prices[a] + f->prices[b];
}

/* By Prim's method. */
static double grow_tree(forester *f) {
    int nearest[MOST_STOPS] = {0}, outside[MOST_STOPS];
    double sum = 0;
    for (int i = 1; i < f->count; i++)
        outside[i - 1] = i;
    for (int left = f->count - 1, joined = 0; left > 0; left--) {
        int best = 0;
        for (int i = 0; i < left; i++) {
            if (cost_of(f, outside[i], joined) < cost_of(f, outside[i], nearest[outside[i]]))
                nearest[outside[i]] = joined;
            if (cost_of(f, outside[i], nearest[outside[i]]) <
                cost_of(f, outside[best], nearest[outside[best]]))
                best = i;
        }
        joined = outside[best];
        outside[best] = outside[left - 1];
        sum += cost_of(f, joined, nearest[joined]);
        f->excess[joined]++;
        f->excess[nearest[joined]]++;
    }
    return sum;
}

/* The cheapest first and last stop. A loop also has the edge between them. */
static double choose_ends(forester *f) {
    const board *board = f->board;
    double least = HUGE_VAL;
    int ends[2] = {0, 0};
    for (int a = 0; a < f->count; a++) {
        for (int b = 0; b < f->count && (!board->start || f->cells[a] == board->start); b++) {
            double cost = cost_of(f, a, b) - (board_has(board, FEATURE_LOOP) ? 0 : f->gaps[a][b]);
            if (a != b && (!board->goal || f->cells[b] == board->goal) && cost < least) {
                least = cost;
                ends[0] = a;
                ends[1] = b;
            }
        }
    }
    f->excess[ends[0]]++;
    f->excess[ends[1]]++;
    return least;
}

static double raise_bound(job *job, forester *f, int known) {
    double best = 0, share = 1;
    for (int round = 0, idle = 0; round < ROUNDS && job_running(job); round++) {
        double bound = 0, norm = 0;
        for (int i = 0; i < f->count; i++) {
            f->excess[i] = -2;
            bound -= 2 * f->prices[i];
        }
        bound += grow_tree(f) + choose_ends(f);
        idle = bound > best ? 0 : idle + 1;
        share /= idle % PATIENCE == PATIENCE - 1 ? 2 : 1;
        best = MAX(best, bound);
        for (int i = 0; i < f->count; i++)
            norm += f->excess[i] * f->excess[i];
        for (int i = 0; i < f->count && norm > 0; i++)
            f->prices[i] += share * MIN(known - bound, bound / 4) / norm * f->excess[i];
    }
    return best;
}

int bound_by_trees(job *job, const board *board, int known) {
    const double rounding_error = 1e-3;
    struct job scope = job_nested(job);
    forester *f = NEW_ARRAY(&scope, forester, 1);
    int *distances = NEW_ARRAY(&scope, int, board->size), bound = 0;
    for (int cell = 0; f && cell < board->size; cell++)
        if (board_is_end(board, cell)
                ? cell != 0
                : board->required[cell] && !(board->required[cell] & UNAVOIDABLE) &&
                      f->count + 2 < MOST_STOPS)
            f->cells[f->count++] = cell;
    for (int i = 0;
         f && distances && i < f->count && measure_distances(&scope, board, f->cells[i], distances);
         i++)
        for (int k = 0; k < f->count; k++)
            f->gaps[i][k] = distances[f->cells[k]];
    if (f && !job_failed(&scope) && f->count > 2) {
        f->board = board;
        bound = (int)(raise_bound(&scope, f, known) + 1 - rounding_error);
    }
    job_end(&scope);
    return bound;
}
