#include <stdlib.h>

#include "contest/traps.h"

typedef enum mistake {
    OWN_CELL_FREE,
    OUTSIDE_KNIGHT_IGNORED,
    FIRST_ROW_OPEN, /* filled with ones, blocked or not */
    FIRST_COLUMN_OPEN,
    GOAL_FREE,
    KNIGHT_TRANSPOSED,
    ROW_WRAPS, /* a negative index, as in Python */
    COLUMN_WRAPS,
    SPILLS_RIGHT, /* into the next row of a flat array */
    SPILLS_LEFT,  /* into the row before, in an array of the largest size */
    NARROW_COUNT,
    NO_MISTAKE
} mistake;

/* The variants: a mistake should show on a small board and on a large one. */
enum { ON_SMALL = 1, ON_LARGE = 2, ON_BOTH = ON_SMALL | ON_LARGE, SIDE = PAWN_MOST + 1 };

typedef struct board {
    int rows, cols, x, y;
} board;

static void attack(board b, mistake mistake, int row, int col, bool blocked[SIDE][SIDE]) {
    if (mistake == ROW_WRAPS && row < 0)
        row += b.rows;
    if (mistake == COLUMN_WRAPS && col < 0)
        col += b.cols;
    if ((mistake == SPILLS_RIGHT && col >= b.cols) || (mistake == SPILLS_LEFT && col < 0)) {
        row += col < 0 ? -1 : 1;
        col += col < 0 ? SIDE : -b.cols;
    }
    if (row >= 0 && row < b.rows && col >= 0 && col < b.cols)
        blocked[row][col] = mistake != GOAL_FREE || row + col + 2 < b.rows + b.cols;
}

static uint64_t count_ways(board b, mistake mistake) {
    bool blocked[SIDE][SIDE] = {{false}};
    int x = mistake == KNIGHT_TRANSPOSED ? b.y : b.x, y = b.x + b.y - x;
    bool ignored = mistake == OUTSIDE_KNIGHT_IGNORED && (x >= b.rows || y >= b.cols);
    for (int down = -2; down <= 2 && !ignored; down++)
        for (int right = -2; right <= 2; right++)
            if (abs(down * right) == 2 || (!down && !right && mistake != OWN_CELL_FREE))
                attack(b, mistake, x + down, y + right, blocked);
    uint64_t ways[SIDE + 1] = {0, 1};
    for (int row = 0; row < b.rows; row++) {
        for (int col = 0; col < b.cols; col++) {
            bool open =
                (mistake == FIRST_ROW_OPEN && !row) || (mistake == FIRST_COLUMN_OPEN && !col);
            ways[col + 1] = blocked[row][col] ? 0 : open ? 1 : ways[col + 1] + ways[col];
        }
    }
    return mistake == NARROW_COUNT ? (uint32_t)ways[b.cols] : ways[b.cols];
}

/* An answer of 0 hides most mistakes, so it is fit only where it exposes its own. */
static bool examine(const char *text, mistakes *caught) {
    board b;
    b.rows = take_number(&text) + 1;
    b.cols = take_number(&text) + 1;
    b.x = take_number(&text);
    b.y = take_number(&text);
    uint64_t right = count_ways(b, NO_MISTAKE);
    uint32_t size = b.rows + b.cols > SIDE ? ON_LARGE : ON_SMALL;
    for (mistake m = 0; m < NO_MISTAKE; m++)
        caught->variants[m] &= count_ways(b, m) != right && (right || m == GOAL_FREE) ? size : 0;
    return right || caught->variants[GOAL_FREE];
}

const trap_set PAWN_TRAPS = {
    .all = {{[OWN_CELL_FREE] = ON_BOTH,
             [OUTSIDE_KNIGHT_IGNORED] = ON_BOTH,
             [FIRST_ROW_OPEN] = ON_BOTH,
             [FIRST_COLUMN_OPEN] = ON_BOTH,
             [GOAL_FREE] = ON_SMALL,
             [KNIGHT_TRANSPOSED] = ON_BOTH,
             [ROW_WRAPS] = ON_BOTH,
             [COLUMN_WRAPS] = ON_BOTH,
             [SPILLS_RIGHT] = ON_BOTH,
             [SPILLS_LEFT] = ON_LARGE,
             [NARROW_COUNT] = ON_LARGE}},
    .candidates = 2000,
    .examine = examine,
};
