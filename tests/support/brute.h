/* The oracle: small random problems, and every path by plain depth-first search. It shares no code
 * with the library. */
#ifndef GW_TESTS_BRUTE_H
#define GW_TESTS_BRUTE_H

#include "support/helpers.h"

enum { MOST_SIDE = 8, MOST_CELLS = MOST_SIDE * MOST_SIDE };

typedef struct square {
    bool blocked, visit;
    bool wall[2], link[2]; /* to the right, and down */
} square;

typedef struct puzzle {
    int rows, cols;
    gw_cell start, goal;
    bool monotone, all_cells;
    int min_steps, max_steps;
    int clues[2][MOST_SIDE];
    square squares[MOST_SIDE][MOST_SIDE];
} puzzle;

typedef struct path_list {
    char (*moves)[MOST_CELLS];
    int count, capacity;
} path_list;

puzzle empty_puzzle(int rows, int cols);
/* Any mix of rules. About a quarter have no path. */
puzzle random_puzzle(uint64_t *seed);
/* A larger board, on which a short length leaves most cells out of reach. */
puzzle random_short_puzzle(uint64_t *seed);
/* Sets the counts to those of a path, leaving out `hidden` percent of them. */
void take_counts(puzzle *p, const char *moves, int hidden, uint64_t *seed);
gw_problem *build_problem(gw_context *context, const puzzle *p);

/* In the order that a depth-first search with these moves meets them. Free `moves`. */
path_list brute_force(const puzzle *p, const char *order);

/* A gw_path_fn that adds to a path_list. */
bool append_path(void *list, const gw_path *path);
void append_moves(path_list *list, const char *moves, size_t steps);
/* The index of a path, or -1. */
int find_moves(const path_list *list, const char *moves);
/* Sorts both. */
void assert_same_paths(path_list *a, path_list *b);
/* Sorts it. */
void assert_distinct_paths(path_list *list);
int paths_of_length(const path_list *list, int64_t steps);

#endif
