/* The three contest problems as a textbook solves them: the benchmarks' baseline, and with a bug
 * switched on, a program for the tests of `gridwalk stress` to catch.
 *
 * Usage: textbook castle|pawn|maze [BUG | count-cells] */
#include <inttypes.h>
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { SIDE = 128, MOVES = 4 };

static const int DOWN[MOVES] = {-1, 0, 1, 0}, RIGHT[MOVES] = {0, 1, 0, -1};

static struct {
    bool narrow_count, free_knight, off_board, through_door, marked_door, kept_state, swapped,
        early_stop;
} bug;

static int rows, cols;
static bool taken[SIDE][SIDE];

static int read_int(void) {
    char word[16];
    return scanf("%15s", word) == 1 ? (int)strtol(word, NULL, 10) : 0;
}

static bool is_free(int row, int col) {
    return row >= 0 && row < rows && col >= 0 && col < cols && !taken[row][col];
}

static int row_left[SIDE], col_left[SIDE], trail[SIDE * SIDE], cells_wanted;

static int walk_castle(int row, int col, int cells) { // NOLINT(misc-no-recursion)
    if (!is_free(row, col) || row_left[row] == 0 || col_left[col] == 0)
        return 0;
    trail[cells++] = row * cols + col;
    if (row == rows - 1 && col == cols - 1)
        return cells == cells_wanted || bug.early_stop ? cells : 0;
    int found = 0;
    taken[row][col] = true;
    row_left[row]--;
    col_left[col]--;
    for (int move = 0; move < MOVES && !found; move++)
        found = walk_castle(row + DOWN[move], col + RIGHT[move], cells);
    taken[row][col] = false;
    row_left[row]++;
    col_left[col]++;
    return found;
}

static void solve_castle(void) {
    rows = cols = read_int() % SIDE;
    for (int i = 0; i < cols; i++)
        cells_wanted += (bug.swapped ? row_left : col_left)[i] = read_int();
    for (int i = 0; i < rows; i++)
        (bug.swapped ? col_left : row_left)[i] = read_int();
    for (int i = 0, cells = walk_castle(0, 0, 0); i < cells; i++)
        printf(i ? " %d" : "%d", trail[i]);
    putchar('\n');
}

/* Without a check on the column, a flat array wraps around into the next row. */
static void attack(int row, int col) {
    int flat = row * cols + col;
    if (bug.off_board && flat >= 0 && flat < rows * cols)
        taken[flat / cols][flat % cols] = true;
    else if (is_free(row, col))
        taken[row][col] = true;
}

static void solve_pawn(void) {
    rows = (read_int() + 1) % SIDE;
    cols = (read_int() + 1) % SIDE;
    int x = read_int(), y = read_int();
    if (!bug.free_knight)
        attack(x, y);
    for (int down = -2; down <= 2; down++)
        for (int right = -2; right <= 2; right++)
            if (abs(down * right) == 2)
                attack(x + down, y + right);
    int64_t ways[SIDE + 1] = {0, 1};
    for (int row = 0; row < rows; row++)
        for (int col = 0; col < cols; col++)
            ways[col + 1] = taken[row][col] ? 0 : ways[col + 1] + ways[col];
    printf("%" PRId64 "\n", bug.narrow_count ? (int32_t)ways[cols] : ways[cols]);
}

static int door_row, door_col;

static bool walk_maze(int row, int col, int steps) { // NOLINT(misc-no-recursion)
    if (row == door_row && col == door_col && (steps == 0 || !bug.through_door)) {
        taken[row][col] = bug.marked_door;
        return steps == 0;
    }
    int spare = steps - abs(row - door_row) - abs(col - door_col);
    if (spare < 0 || spare % 2)
        return false;
    bool found = false;
    taken[row][col] = !(row == door_row && col == door_col);
    for (int move = 0; move < MOVES && !found; move++)
        found = is_free(row + DOWN[move], col + RIGHT[move]) &&
                walk_maze(row + DOWN[move], col + RIGHT[move], steps - 1);
    taken[row][col] = false;
    return found;
}

static int start_row, start_col;
static bool counts_cells; /* beside the pruning by parity and distance */

/* Returns the number of free cells. */
static int read_maze(void) {
    int free_cells = 0;
    char line[SIDE] = "";
    for (int row = 0; row < rows && scanf("%127s", line) == 1; row++) {
        for (int col = 0; col < cols; col++) {
            taken[row][col] = line[col] == 'X' || (bug.kept_state && taken[row][col]);
            free_cells += line[col] != 'X';
            if (line[col] == 'S' || line[col] == 'D') {
                *(line[col] == 'S' ? &start_row : &door_row) = row;
                *(line[col] == 'S' ? &start_col : &door_col) = col;
            }
        }
    }
    return free_cells;
}

static void solve_mazes(void) {
    while ((rows = read_int() % SIDE) > 0) {
        cols = read_int() % SIDE;
        int steps = read_int(), free_cells = read_maze();
        bool too_long = counts_cells && steps >= free_cells;
        puts(!too_long && walk_maze(start_row, start_col, steps) ? "YES" : "NO");
    }
}

int main(int argc, char **argv) {
    const char *kind = argc > 1 ? argv[1] : "", *name = argc > 2 ? argv[2] : "";
    counts_cells = strcmp(name, "count-cells") == 0;
    bug.narrow_count = strcmp(name, "narrow-count") == 0;
    bug.free_knight = strcmp(name, "free-knight") == 0;
    bug.off_board = strcmp(name, "off-board") == 0;
    bug.through_door = strcmp(name, "through-door") == 0;
    bug.marked_door = strcmp(name, "marked-door") == 0;
    bug.kept_state = strcmp(name, "kept-state") == 0;
    bug.swapped = strcmp(name, "swapped") == 0;
    bug.early_stop = strcmp(name, "early-stop") == 0;
    if (strcmp(kind, "castle") == 0)
        solve_castle();
    else if (strcmp(kind, "pawn") == 0)
        solve_pawn();
    else if (strcmp(kind, "maze") == 0)
        solve_mazes();
    else
        return 2;
    return 0;
}
