/* Each shrinker writes a candidate, and the validator decides whether it is legal. A shrinker
 * returns false once the index is past its last way. */
#include "contest/shrink.h"

#include <stdlib.h>
#include <string.h>

#include "contest/contest.h"

/* Lowers any set of the four numbers by one, the larger sets first. */
static bool shrink_pawn(draft *out, const char *at, int index) {
    static const unsigned SETS[] = {15, 5, 10, 3, 1, 2, 4, 8};
    if (index >= (int)ARRAY_LENGTH(SETS))
        return false;
    for (unsigned i = 0; i < 4; i++)
        draft_printf(out, "%d%c", take_number(&at) - (int)(SETS[index] >> i & 1),
                     i < 3 ? ' ' : '\n');
    return true;
}

/* The ways to shrink one maze, numbered in this order. */
enum {
    STEP_CUTS = 3, /* with a line, 0, 1 or 2 steps go too */
    DROP_MAZE = 0,
    DROP_ROW = 1,
    DROP_COLUMN = DROP_ROW + MAZE_MOST_SIDE * STEP_CUTS,
    CUT_STEPS = DROP_COLUMN + MAZE_MOST_SIDE * STEP_CUTS,
    CLEAR_WALL = CUT_STEPS + 2,
    MAZE_WAYS = CLEAR_WALL + MAZE_MOST_SIDE * MAZE_MOST_SIDE
};

/* Copies one maze, changed in the given way or with -1 not at all. Returns the text after it. */
static const char *copy_maze(draft *out, const char *at, int way) {
    int rows = take_number(&at), cols = take_number(&at), steps = take_number(&at);
    int gone_row = way >= DROP_ROW && way < DROP_COLUMN ? (way - DROP_ROW) / STEP_CUTS : -1;
    int gone_col = way >= DROP_COLUMN && way < CUT_STEPS ? (way - DROP_COLUMN) / STEP_CUTS : -1;
    if (way >= DROP_ROW && way < CLEAR_WALL)
        steps -= way < CUT_STEPS ? (way - DROP_ROW) % STEP_CUTS : 2 - (way - CUT_STEPS);
    if (way != DROP_MAZE)
        draft_printf(out, "%d %d %d\n", rows - (gone_row >= 0), cols - (gone_col >= 0), steps);
    for (int row = 0; row < rows; row++) {
        for (int col = 0; col <= cols; col++, at++) {
            bool cleared = *at == 'X' && way == CLEAR_WALL + row * cols + col;
            if (way != DROP_MAZE && row != gone_row && col != gone_col)
                draft_add(out, cleared ? "." : at, 1);
        }
    }
    return at;
}

static int count_mazes(const char *at) {
    int mazes = 0;
    for (; *at; at++)
        mazes += *at == 'S';
    return mazes;
}

static bool shrink_mazes(draft *out, const char *at, int index) {
    int mazes = count_mazes(at);
    if (mazes == 0)
        return false;
    int way = index / mazes;
    if (way == DROP_MAZE && mazes == 1)
        return true;
    for (int i = 0; i < mazes; i++)
        at = copy_maze(out, at, i == index % mazes ? way : -1);
    draft_put(out, at);
    return way < MAZE_WAYS;
}

/* Writes the castle of a path with two moves left out. It may be no castle at all. */
static void write_castle(draft *out, const char *moves, int first_gone, int second_gone) {
    int counts[2][CASTLE_MOST_SIDE] = {{1}, {1}}, row = 0, col = 0;
    for (int i = 0; moves[i]; i++) {
        if (i == first_gone || i == second_gone)
            continue;
        row += (moves[i] == 'D') - (moves[i] == 'U');
        col += (moves[i] == 'R') - (moves[i] == 'L');
        if (row < 0 || col < 0 || row >= CASTLE_MOST_SIDE || col >= CASTLE_MOST_SIDE)
            return;
        counts[0][col]++;
        counts[1][row]++;
    }
    draft_printf(out, "%d\n", row + 1);
    for (int axis = 0; axis < 2; axis++)
        for (int line = 0; line <= row; line++)
            draft_printf(out, "%d%c", counts[axis][line], line < row ? ' ' : '\n');
}

/* Leaves out a move down and one right, which shrinks the board, or two opposite moves. */
static bool shrink_castle(draft *out, gw_context *context, blob test, int index) {
    static const char *const PAIRS[] = {"DR", "DU", "RL"};
    gw_reader *reader = NULL;
    gw_problem *problem = NULL;
    gw_path *path = NULL;
    if (gw_reader_new(context, test.bytes, test.size, GW_FORMAT_CASTLE, &reader) == GW_OK &&
        gw_read(context, reader, &problem) == GW_OK)
        gw_solve(context, problem, NULL, &path);
    const char *moves = path ? gw_path_moves(path) : "";
    for (size_t pair = 0; pair < ARRAY_LENGTH(PAIRS); pair++)
        for (int a = 0; moves[a]; a++)
            for (int b = 0; moves[a] == PAIRS[pair][0] && moves[b]; b++)
                if (moves[b] == PAIRS[pair][1] && index-- == 0)
                    write_castle(out, moves, a, b);
    gw_path_free(path);
    gw_problem_free(problem);
    gw_reader_free(reader);
    return index < 0;
}

shrink_result smaller_test(gw_context *context, gw_format kind, blob test, int index,
                           blob *smaller) {
    draft out = {0};
    bool exists = false;
    if (kind == GW_FORMAT_CASTLE)
        exists = shrink_castle(&out, context, test, index);
    else
        exists = (kind == GW_FORMAT_PAWN ? shrink_pawn : shrink_mazes)(&out, test.bytes, index);
    shrink_result result = draft_close(&out) && exists ? SHRINK_SKIPPED : SHRINK_EXHAUSTED;
    if (result == SHRINK_SKIPPED && strcmp(out.text.bytes, test.bytes) != 0) {
        validation check = validate_test(context, kind, false, out.text);
        result = check.status == GW_OK ? SHRINK_MADE : result;
        validation_free(&check);
    }
    if (result == SHRINK_MADE)
        *smaller = out.text;
    else
        free(out.text.bytes);
    return result;
}
