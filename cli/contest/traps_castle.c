#include <string.h>

#include "contest/traps.h"

typedef enum mistake {
    COUNTS_LEFT_OVER, /* stops at the goal whatever is left */
    ENDS_ANYWHERE,    /* passes the goal, and stops where the counts run out */
    AXES_SWAPPED,
    NO_MISTAKE
} mistake;

/* The whole tree of a search that stops at an exhausted count. Python takes under a second. */
enum { TEXTBOOK_NODES = 400000 };

typedef struct search {
    int side, cells_left, nodes;
    int left[2][CASTLE_MOST_SIDE];
    bool taken[CASTLE_MOST_SIDE][CASTLE_MOST_SIDE];
    mistake mistake;
    move_order order;
    bool wrong; /* where it stopped */
} search;

static void take_cell(search *s, int row, int col, int change) {
    s->taken[row][col] = change > 0;
    s->left[GW_ROW][row] -= change;
    s->left[GW_COLUMN][col] -= change;
    s->cells_left -= change;
}

/* Returns whether it stopped. Without a mistake it walks the whole tree. */
// NOLINTNEXTLINE(misc-no-recursion): at most a cell deep for each cell
static bool walk(search *s, int row, int col) {
    if (row < 0 || col < 0 || row >= s->side || col >= s->side || s->taken[row][col] ||
        !s->left[GW_ROW][row] || !s->left[GW_COLUMN][col] || ++s->nodes > TEXTBOOK_NODES)
        return false;
    bool at_goal = row + col + 2 == 2 * s->side, used_up = s->cells_left == 1, stopped = false;
    if (s->mistake == ENDS_ANYWHERE ? used_up : at_goal) {
        s->wrong = at_goal != used_up;
        return s->mistake != NO_MISTAKE;
    }
    take_cell(s, row, col, 1);
    for (int move = 0; move < MOVES && !stopped; move++)
        stopped = walk(s, row + s->order.down[move], col + s->order.right[move]);
    take_cell(s, row, col, -1);
    return stopped;
}

static bool goes_wrong(search s, mistake mistake, int order) {
    s.mistake = mistake;
    s.order = nth_order(order);
    return walk(&s, 0, 0) && s.wrong;
}

static bool examine(const char *text, mistakes *caught) {
    search castle = {.side = take_number(&text), .mistake = NO_MISTAKE, .order = nth_order(0)};
    for (int axis = GW_COLUMN; axis >= GW_ROW; axis--)
        for (int line = 0; line < castle.side; line++)
            castle.left[axis][line] = take_number(&text);
    for (int row = 0; row < castle.side; row++)
        castle.cells_left += castle.left[GW_ROW][row];
    search whole = castle;
    walk(&whole, 0, 0);
    if (whole.nodes > TEXTBOOK_NODES)
        return false;
    caught->variants[AXES_SWAPPED] &=
        memcmp(castle.left[GW_ROW], castle.left[GW_COLUMN], sizeof *castle.left) != 0;
    for (mistake m = COUNTS_LEFT_OVER; m <= ENDS_ANYWHERE; m++)
        for (int order = 0; order < MOVE_ORDERS; order++)
            if (caught->variants[m] >> order & 1 && !goes_wrong(castle, m, order))
                caught->variants[m] ^= 1U << order;
    return true;
}

const trap_set CASTLE_TRAPS = {
    .all = {{[COUNTS_LEFT_OVER] = ALL_ORDERS, [ENDS_ANYWHERE] = ALL_ORDERS, [AXES_SWAPPED] = 1}},
    .candidates = 200,
    .examine = examine,
};
