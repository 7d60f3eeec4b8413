/* The oracle for every rule: free ends, loops, waypoints, numbers, keeping apart, facts and
 * weights. A solution is spelt as two letters for its first cell, and then its moves. */
#ifndef GW_TESTS_WIDE_H
#define GW_TESTS_WIDE_H

#include "support/brute.h"

enum { MOST_STOPS = 4, MOST_AMONGS = 6, MOST_FACTS = 8, MOST_WEIGHTS = 24, PREFIX = 2 };

typedef struct limits {
    bool is_set;
    int64_t least, most;
} limits;

typedef struct wide {
    puzzle base;
    gw_ends ends;
    gw_apart apart;
    gw_cell order[MOST_STOPS], numbered[MOST_STOPS];
    int numbers[MOST_STOPS], order_count, number_count;
    struct wide_among {
        limits held;
        gw_fact facts[MOST_FACTS];
        int count;
    } amongs[MOST_AMONGS];
    gw_fact weighted[MOST_WEIGHTS];
    int64_t weights[MOST_WEIGHTS], step_weight, turn_weight;
    int among_count, weight_count;
    limits turns, total;
} wide;

wide random_wide(uint64_t *seed);
/* By calls, and then through its text. */
gw_problem *build_wide(gw_context *context, const wide *w);
path_list all_solutions(const wide *w);

/* Of a solution of the base. */
bool obeys(const wide *w, const char *spelling);
int64_t weight_of(const wide *w, const char *spelling);

gw_cell first_of(const char *spelling);
/* A gw_path_fn that adds to a path_list. */
bool append_spelling(void *list, const gw_path *path);

#endif
