#include "support/brute.h"

puzzle empty_puzzle(int rows, int cols) {
    puzzle p = {.rows = rows, .cols = cols, .goal = {rows - 1, cols - 1}, .max_steps = INT32_MAX};
    for (int line = 0; line < MOST_SIDE; line++)
        p.clues[GW_ROW][line] = p.clues[GW_COLUMN][line] = GW_NO_CLUE;
    return p;
}

void append_moves(path_list *list, const char *moves, size_t steps) {
    if (list->count == list->capacity) {
        list->capacity = 2 * list->capacity + 16;
        list->moves = must(realloc(list->moves, (size_t)list->capacity * MOST_CELLS));
    }
    snprintf(list->moves[list->count++], MOST_CELLS, "%.*s", (int)steps, moves);
}

bool append_path(void *list, const gw_path *path) {
    append_moves(list, gw_path_moves(path), gw_path_steps(path));
    return true;
}

int find_moves(const path_list *list, const char *moves) {
    for (int i = 0; i < list->count; i++)
        if (strcmp(list->moves[i], moves) == 0)
            return i;
    return -1;
}

static int compare_text(const void *a, const void *b) {
    return strcmp(a, b);
}

void assert_same_paths(path_list *a, path_list *b) {
    assert_int_equal(a->count, b->count);
    if (!a->moves || !b->moves)
        return;
    qsort(a->moves, (size_t)a->count, MOST_CELLS, compare_text);
    qsort(b->moves, (size_t)b->count, MOST_CELLS, compare_text);
    for (int i = 0; i < a->count; i++)
        assert_string_equal(a->moves[i], b->moves[i]);
}

void assert_distinct_paths(path_list *list) {
    if (list->moves)
        qsort(list->moves, (size_t)list->count, MOST_CELLS, compare_text);
    for (int i = 1; list->moves && i < list->count; i++)
        assert_string_not_equal(list->moves[i - 1], list->moves[i]);
}

int paths_of_length(const path_list *list, int64_t steps) {
    int count = 0;
    for (int i = 0; i < list->count; i++)
        count += (int64_t)strlen(list->moves[i]) == steps;
    return count;
}

static gw_cell moved(gw_cell cell, char move) {
    return (gw_cell){cell.row + (move == 'D') - (move == 'U'),
                     cell.col + (move == 'R') - (move == 'L')};
}

typedef struct search {
    const puzzle *p;
    const char *order;
    int time[MOST_SIDE + 1][MOST_SIDE + 1]; /* 1 + the step at which a cell was entered */
    char moves[MOST_CELLS];
    path_list found;
} search;

static bool obeys_square(const search *s, int row, int col) {
    square square = s->p->squares[row][col];
    int time = s->time[row][col], next[2] = {s->time[row][col + 1], s->time[row + 1][col]};
    for (int down = 0; down < 2; down++)
        if (square.link[down] && (!time || !next[down] || abs(time - next[down]) != 1))
            return false;
    return time || !(square.visit || (s->p->all_cells && !square.blocked));
}

static bool obeys_rules(const search *s, int steps) {
    const puzzle *p = s->p;
    int counts[2][MOST_SIDE] = {{0}};
    for (int row = 0; row < p->rows; row++) {
        for (int col = 0; col < p->cols; col++) {
            if (!obeys_square(s, row, col))
                return false;
            counts[GW_ROW][row] += s->time[row][col] > 0;
            counts[GW_COLUMN][col] += s->time[row][col] > 0;
        }
    }
    for (int axis = 0; axis < 2; axis++)
        for (int line = 0; line < MOST_SIDE; line++)
            if (p->clues[axis][line] != GW_NO_CLUE && p->clues[axis][line] != counts[axis][line])
                return false;
    return p->all_cells || (steps >= p->min_steps && steps <= p->max_steps);
}

static void extend(search *s, gw_cell at, int steps) { // NOLINT(misc-no-recursion)
    const puzzle *p = s->p;
    if (s->time[at.row][at.col] || p->squares[at.row][at.col].blocked ||
        (steps > p->max_steps && !p->all_cells))
        return;
    s->time[at.row][at.col] = steps + 1;
    bool arrived = at.row == p->goal.row && at.col == p->goal.col;
    if (arrived && obeys_rules(s, steps))
        append_moves(&s->found, s->moves, (size_t)steps);
    for (const char *move = s->order; *move && !arrived; move++) {
        bool backwards = *move == 'U' || *move == 'L';
        gw_cell to = moved(at, *move), owner = backwards ? to : at;
        s->moves[steps] = *move;
        if (to.row >= 0 && to.row < p->rows && to.col >= 0 && to.col < p->cols &&
            !(backwards && p->monotone) && !p->squares[owner.row][owner.col].wall[to.row != at.row])
            extend(s, to, steps + 1);
    }
    s->time[at.row][at.col] = 0;
}

path_list brute_force(const puzzle *p, const char *order) {
    search s = {.p = p, .order = order};
    extend(&s, p->start, 0);
    return s.found;
}

void take_counts(puzzle *p, const char *moves, int hidden, uint64_t *seed) {
    memset(p->clues, 0, sizeof p->clues);
    for (gw_cell at = p->start;; at = moved(at, *moves++)) {
        p->clues[GW_ROW][at.row]++;
        p->clues[GW_COLUMN][at.col]++;
        if (!*moves)
            break;
    }
    for (int axis = 0; axis < 2; axis++)
        for (int line = 0; line < MOST_SIDE; line++)
            if (line >= (axis == GW_ROW ? p->rows : p->cols) || chance(seed, hidden))
                p->clues[axis][line] = GW_NO_CLUE;
}

static puzzle random_board(uint64_t *seed) {
    static const int SIZES[][2] = {{1, 6}, {7, 1}, {2, 8}, {3, 3}, {3, 7},
                                   {6, 3}, {4, 4}, {5, 4}, {4, 6}, {5, 5}};
    const int *size = SIZES[pick(seed, (int)LENGTH(SIZES))];
    puzzle p = empty_puzzle(size[0], size[1]);
    int blocks = pick(seed, 3) * 7, walls = pick(seed, 3) * 4;
    for (int row = 0; row < p.rows; row++)
        for (int col = 0; col < p.cols; col++) {
            square *square = &p.squares[row][col];
            square->blocked = chance(seed, blocks);
            square->wall[0] = chance(seed, walls) && col + 1 < p.cols;
            square->wall[1] = chance(seed, walls) && row + 1 < p.rows;
        }
    p.monotone = chance(seed, 15);
    if (chance(seed, p.monotone ? 20 : 75)) {
        p.start.row = pick(seed, p.rows);
        p.start.col = pick(seed, p.cols);
        p.goal.row = pick(seed, p.rows);
        p.goal.col = pick(seed, p.cols);
    }
    p.squares[p.start.row][p.start.col].blocked &= chance(seed, 10);
    p.squares[p.goal.row][p.goal.col].blocked &= chance(seed, 10);
    return p;
}

static void take_marks(puzzle *p, const char *moves, uint64_t *seed) {
    for (gw_cell at = p->start; *moves; at = moved(at, *moves++)) {
        gw_cell to = moved(at, *moves), owner = *moves == 'U' || *moves == 'L' ? to : at;
        p->squares[at.row][at.col].visit |= chance(seed, 10);
        p->squares[owner.row][owner.col].link[to.row != at.row] |= chance(seed, 8);
    }
}

/* Rules are taken from paths, mostly from the same one, so that many problems can be solved. */
puzzle random_puzzle(uint64_t *seed) {
    puzzle p = random_board(seed);
    path_list all = brute_force(&p, "URDL");
    if (all.count == 0)
        return p;
    const char *first = all.moves[pick(seed, all.count)];
    const char *second = chance(seed, 25) ? all.moves[pick(seed, all.count)] : first;
    if (chance(seed, 45))
        take_counts(&p, first, pick(seed, 3) * 35, seed);
    if (chance(seed, 5))
        p.clues[GW_ROW][0] = pick(seed, p.cols + 2);
    if (chance(seed, 40)) {
        p.min_steps = (int)strlen(second) + (chance(seed, 30) ? pick(seed, 3) : 0);
        p.max_steps = p.min_steps + (chance(seed, 40) ? pick(seed, 6) : 0);
    }
    if (chance(seed, 10)) /* any short length, whether or not a path has it */
        p.min_steps = p.max_steps = 1 + pick(seed, 10);
    p.all_cells = chance(seed, 6);
    if (chance(seed, 50))
        take_marks(&p, second, seed);
    if (chance(seed, 4))
        p.squares[0][pick(seed, p.cols)].visit = true;
    free(all.moves);
    return p;
}

puzzle random_short_puzzle(uint64_t *seed) {
    puzzle p = empty_puzzle(3 + pick(seed, MOST_SIDE - 2), MOST_SIDE);
    for (int blocks = pick(seed, 12); blocks > 0; blocks--) {
        int index = pick(seed, p.rows * p.cols);
        p.squares[index / p.cols][index % p.cols].blocked = true;
    }
    int start = pick(seed, p.rows * p.cols), goal = pick(seed, p.rows * p.cols);
    p.start = (gw_cell){start / p.cols, start % p.cols};
    p.goal = (gw_cell){goal / p.cols, goal % p.cols};
    p.max_steps = 1 + pick(seed, 11);
    p.min_steps = chance(seed, 60) ? p.max_steps : pick(seed, p.max_steps);
    return p;
}

static void add_square(gw_context *context, gw_problem *problem, gw_cell cell, square square) {
    if (square.blocked)
        assert_ok(gw_add_cell_rule(context, problem, GW_BLOCK, cell));
    if (square.visit)
        assert_ok(gw_add_cell_rule(context, problem, GW_VISIT, cell));
    for (int down = 0; down < 2; down++) {
        gw_cell next = moved(cell, down ? 'D' : 'R');
        if (square.wall[down])
            assert_ok(gw_add_step_rule(context, problem, GW_WALL, next, cell));
        if (square.link[down])
            assert_ok(gw_add_step_rule(context, problem, GW_LINK, cell, next));
    }
}

gw_problem *build_problem(gw_context *context, const puzzle *p) {
    gw_problem *problem = NULL;
    assert_ok(gw_problem_new(context, p->rows, p->cols, p->monotone ? GW_MONOTONE : GW_ORTHOGONAL,
                             &problem));
    assert_ok(gw_set_ends(context, problem, p->start, p->goal));
    if (p->all_cells)
        assert_ok(gw_set_steps(context, problem, GW_ALL_CELLS, GW_ALL_CELLS));
    else if (p->max_steps != INT32_MAX)
        assert_ok(gw_set_steps(context, problem, p->min_steps, p->max_steps));
    for (int row = 0; row < p->rows; row++) {
        assert_ok(gw_set_clue(context, problem, GW_ROW, row, p->clues[GW_ROW][row]));
        for (int col = 0; col < p->cols; col++)
            add_square(context, problem, (gw_cell){row, col}, p->squares[row][col]);
    }
    for (int col = 0; col < p->cols; col++)
        assert_ok(gw_set_clue(context, problem, GW_COLUMN, col, p->clues[GW_COLUMN][col]));
    return problem;
}
