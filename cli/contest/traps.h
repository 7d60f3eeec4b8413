/* Models of the classic wrong programs, by which tests are chosen. A set of tests is good when each
 * model fails on some test, and the textbook solution has time to spare on all. */
#ifndef GW_CLI_CONTEST_TRAPS_H
#define GW_CLI_CONTEST_TRAPS_H

#include <stdlib.h>

#include "gridwalk/gridwalk.h"

/* The room in the models. */
enum { CASTLE_MOST_SIDE = 20, PAWN_MOST = 20, MAZE_MOST_SIDE = 6, MAZE_MOST_STEPS = 49 };

/* A number of a valid test, and the one character after it. */
static inline int take_number(const char **at) {
    char *end = NULL;
    long number = strtol(*at, &end, 10);
    *at = end + 1;
    return (int)number;
}

enum { MOST_MISTAKES = 12, MOVES = 4, MOVE_ORDERS = 24, ALL_ORDERS = (1 << MOVE_ORDERS) - 1 };

/* For each mistake, a bit for each variant: for a search, the order in which it tries its moves. */
typedef struct mistakes {
    uint32_t variants[MOST_MISTAKES];
} mistakes;

typedef struct trap_set {
    mistakes all;
    int candidates; /* how many problems to choose one from */
    /* Narrows `caught` to the mistakes that a legal problem exposes. False if it is unfit. */
    bool (*examine)(const char *problem, mistakes *caught);
} trap_set;

extern const trap_set CASTLE_TRAPS, PAWN_TRAPS, MAZE_TRAPS;

typedef struct move_order {
    int down[MOVES], right[MOVES];
} move_order;

static inline move_order nth_order(int index) {
    move_order order = {{-1, 0, 1, 0}, {0, 1, 0, -1}};
    for (int last = MOVES - 1; last > 0; index /= last + 1, last--) {
        int other = index % (last + 1), down = order.down[other], right = order.right[other];
        order.down[other] = order.down[last];
        order.right[other] = order.right[last];
        order.down[last] = down;
        order.right[last] = right;
    }
    return order;
}

#endif
