/* Castles and mazes as a textbook solves them: the benchmarks' baseline.
 *
 * Usage: textbook castle|maze [count-cells] */
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { SIDE = 128, MOVES = 4 };

static const int DOWN[MOVES] = {-1, 0, 1, 0}, RIGHT[MOVES] = {0, 1, 0, -1};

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
        return cells == cells_wanted ? cells : 0;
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
        cells_wanted += col_left[i] = read_int();
    for (int i = 0; i < rows; i++)
        row_left[i] = read_int();
    for (int i = 0, cells = walk_castle(0, 0, 0); i < cells; i++)
        printf(i ? " %d" : "%d", trail[i]);
    putchar('\n');
}

static int door_row, door_col;

static bool walk_maze(int row, int col, int steps) { // NOLINT(misc-no-recursion)
    if (row == door_row && col == door_col)
        return steps == 0;
    int spare = steps - abs(row - door_row) - abs(col - door_col);
    if (spare < 0 || spare % 2)
        return false;
    bool found = false;
    taken[row][col] = true;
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
            taken[row][col] = line[col] == 'X';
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
    if (strcmp(kind, "castle") == 0)
        solve_castle();
    else if (strcmp(kind, "maze") == 0)
        solve_mazes();
    else
        return 2;
    return 0;
}
