#include <string.h>

#include "contest/traps.h"

typedef enum mistake {
    ARRIVES_EARLY, /* takes any path of at most T steps */
    NO_DETOURS,    /* takes shortest paths only */
    THROUGH_DOOR,
    START_UNMARKED,
    DOOR_STAYS_MARKED,
    NO_MISTAKE
} mistake;

/* The whole tree of a search that prunes by nothing but parity. Python takes a tenth of a second.
 */
enum { TEXTBOOK_NODES = 50000, SIDE = MAZE_MOST_SIDE + 2 };

typedef struct search {
    char marks[SIDE][SIDE]; /* with a ring of zeros */
    gw_cell start;
    int steps;
    mistake mistake;
    move_order order;
    bool whole_tree;
    int nodes, earliest;
} search;

// NOLINTNEXTLINE(misc-no-recursion): at most T deep
static bool walk(search *s, int row, int col, int steps) {
    char mark = s->marks[row][col];
    if (!mark || mark == 'X' || steps > s->steps || ++s->nodes > TEXTBOOK_NODES)
        return false;
    if (mark == 'D' && (steps == s->steps || s->mistake != THROUGH_DOOR)) {
        s->earliest = steps < s->earliest ? steps : s->earliest;
        s->marks[row][col] = s->mistake == DOOR_STAYS_MARKED ? 'X' : 'D';
        return steps == s->steps;
    }
    if (mark == '.' || (mark == 'S' && (steps > 0 || s->mistake != START_UNMARKED)))
        s->marks[row][col] = 'X';
    bool found = false;
    for (int move = 0; move < MOVES && (!found || s->whole_tree); move++)
        found |= walk(s, row + s->order.down[move], col + s->order.right[move], steps + 1);
    s->marks[row][col] = mark;
    return found;
}

static search read_maze(const char *text) {
    search s = {.mistake = NO_MISTAKE, .order = nth_order(0), .earliest = MAZE_MOST_STEPS + 1};
    int rows = take_number(&text), cols = take_number(&text);
    s.steps = take_number(&text);
    for (int row = 1; row <= rows; row++, text += cols + 1) {
        memcpy(&s.marks[row][1], text, (size_t)cols);
        const char *start = memchr(text, 'S', (size_t)cols);
        if (start)
            s.start = (gw_cell){row, (int32_t)(start - text) + 1};
    }
    return s;
}

static bool says_yes(search s, mistake mistake, int order) {
    s.mistake = mistake;
    s.order = nth_order(order);
    return walk(&s, s.start.row, s.start.col, 0);
}

static bool examine(const char *text, mistakes *caught) {
    search maze = read_maze(text), whole = maze;
    whole.whole_tree = true;
    bool yes = walk(&whole, maze.start.row, maze.start.col, 0);
    if (whole.nodes > TEXTBOOK_NODES)
        return false;
    caught->variants[ARRIVES_EARLY] &= !yes && whole.earliest < maze.steps;
    caught->variants[NO_DETOURS] &= yes && whole.earliest < maze.steps;
    for (mistake m = THROUGH_DOOR; m < NO_MISTAKE; m++)
        for (int order = 0; order < MOVE_ORDERS; order++)
            if (caught->variants[m] >> order & 1 && says_yes(maze, m, order) == yes)
                caught->variants[m] ^= 1U << order;
    return true;
}

const trap_set MAZE_TRAPS = {
    .all = {{[ARRIVES_EARLY] = 1,
             [NO_DETOURS] = 1,
             [THROUGH_DOOR] = 1,
             [START_UNMARKED] = 1,
             [DOOR_STAYS_MARKED] = ALL_ORDERS}},
    .candidates = 20,
    .examine = examine,
};
