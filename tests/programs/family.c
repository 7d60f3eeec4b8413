/* Solutions to the neighbours of our three problems. A variant's name begins with its contest. */
#include "program.h"

// clang-format off
#define VARIANTS(X) \
    X(CSES1638_right) X(CSES1638_wrong_on_one_cell) X(CSES1638_wrong_start_is_free) \
    X(CSES1638_wrong_goal_is_free) X(CSES1638_wrong_small_array) \
    X(DP_H_right) X(DP_H_wrong_square) X(DP_H_wrong_first_row_open) X(DP_H_wrong_no_modulus) \
    X(DP_H_wrong_modulus_at_the_end) \
    X(P1176_right) X(P1176_wrong_walls_toggle) \
    X(DP_Y_right) X(DP_Y_wrong_32_bits) X(DP_Y_wrong_sorts_by_row) X(DP_Y_wrong_negative) \
    X(P1605_right) X(P1605_wrong_start_unmarked) X(P1605_wrong_goal_is_free) \
    X(CSES1193_right) X(CSES1193_wrong_always_yes) X(CSES1193_wrong_depth_first) \
    X(HDU1728_right) X(HDU1728_wrong_row_first) X(HDU1728_wrong_not_reset) \
    X(HDU1728_wrong_first_step_turns) \
    X(harvest_right) X(harvest_wrong_never_negative) X(harvest_wrong_first_case_only)
// clang-format on
#define AS_NAME(variant) #variant,
#define AS_VALUE(variant) variant,

enum { VARIANTS(AS_VALUE) };
enum { SIDE = 1002, PRIME = 1000000007, MOST_WALLS = 3002, MOST_STEPS = 200001 };

static int variant, rows, cols;
static char map[SIDE][SIDE]; /* from 1, with a ring of zeros */

static void read_map(void) {
    memset(map, 0, sizeof map);
    for (int row = 1; row <= rows; row++)
        if (scanf("%1000s", &map[row][1]) != 1)
            exit(1);
}

static bool is_free(int row, int col) {
    return map[row][col] && !strchr("*#", map[row][col]);
}

static void count_monotone(unsigned long long modulus) {
    static unsigned long long ways[SIDE] = {0, 1};
    for (int row = 1; row <= rows; row++) {
        for (int col = 1; col <= cols; col++) {
            bool is_open = row == 1 && variant == DP_H_wrong_first_row_open;
            ways[col] = !is_free(row, col) ? 0 : is_open ? 1 : ways[col] + ways[col - 1];
            if (variant != DP_H_wrong_no_modulus && variant != DP_H_wrong_modulus_at_the_end)
                ways[col] %= modulus;
        }
    }
    printf("%llu\n", variant == DP_H_wrong_no_modulus ? ways[cols] : ways[cols] % modulus);
}

static void drawn_walls(void) {
    rows = read_int();
    cols = variant >= DP_H_right ? read_int() : rows;
    read_map();
    cols = variant == DP_H_wrong_square ? rows : cols;
    if (variant == CSES1638_wrong_small_array && rows == 1000)
        map[rows][cols] = 0;
    if (variant == CSES1638_wrong_start_is_free ||
        (variant == CSES1638_wrong_on_one_cell && rows == 1))
        map[1][1] = variant == CSES1638_wrong_start_is_free ? '.' : '*';
    if (variant == CSES1638_wrong_goal_is_free)
        map[rows][cols] = '.';
    count_monotone(PRIME);
}

static void read_walls(int count) {
    for (int row = 1; row <= rows; row++)
        memset(&map[row][1], '.', (size_t)cols);
    for (; count > 0; count--) {
        int row = read_int(), col = read_int();
        map[row][col] = variant == P1176_wrong_walls_toggle && map[row][col] == '#' ? '.' : '#';
    }
}

static long long factorial[MOST_STEPS] = {1}, inverse[MOST_STEPS] = {1, 1};

static long long ways_between(const int *from, const int *to) {
    int a = to[0] - from[0], b = to[1] - from[1];
    return a < 0 || b < 0 ? 0 : factorial[a + b] * inverse[a] % PRIME * inverse[b] % PRIME;
}

static int earlier_first(const void *first, const void *second) {
    const int *a = first, *b = second;
    return a[0] != b[0] || variant == DP_Y_wrong_sorts_by_row ? a[0] - b[0] : a[1] - b[1];
}

static void giant_board(void) {
    static int walls[MOST_WALLS][2];
    static long long ways[MOST_WALLS];
    rows = read_int(), cols = read_int();
    int count = read_int();
    for (int i = 2; i < rows + cols; i++)
        inverse[i] = (PRIME - PRIME / i) * inverse[PRIME % i] % PRIME;
    for (int i = 1; i < rows + cols; i++) {
        factorial[i] = factorial[i - 1] * i % PRIME;
        inverse[i] = inverse[i - 1] * inverse[i] % PRIME;
    }
    for (int i = 0; i < count; i++)
        walls[i][0] = read_int(), walls[i][1] = read_int();
    qsort(walls, (size_t)count, sizeof *walls, earlier_first);
    walls[count][0] = rows, walls[count][1] = cols;
    for (int i = 0; i <= count; i++) {
        ways[i] = ways_between((const int[]){1, 1}, walls[i]);
        for (int j = 0; j < i; j++) {
            long long product = ways[j] * ways_between(walls[j], walls[i]);
            ways[i] =
                (ways[i] - (variant == DP_Y_wrong_32_bits ? (unsigned)product : product)) % PRIME;
        }
    }
    printf("%lld\n", variant == DP_Y_wrong_negative ? ways[count] : (ways[count] + PRIME) % PRIME);
}

// NOLINTNEXTLINE(misc-no-recursion): as students write it
static int count_paths(int row, int col, const int *goal, bool is_first) {
    if (row == goal[0] && col == goal[1])
        return is_free(row, col) || variant == P1605_wrong_goal_is_free;
    if (!is_free(row, col))
        return 0;
    int paths = 0;
    map[row][col] = is_first && variant == P1605_wrong_start_unmarked ? '.' : '#';
    for (int move = 0; move < 4; move++)
        paths += count_paths(row + down[move], col + right[move], goal, false);
    map[row][col] = '.';
    return paths;
}

static void all_paths(void) {
    rows = read_int(), cols = read_int();
    int count = read_int(), row = read_int(), col = read_int(), goal[2];
    goal[0] = read_int(), goal[1] = read_int();
    read_walls(count);
    printf("%d\n", count_paths(row, col, goal, true));
}

static int queue[SIDE * SIDE];

static void labyrinth(void) {
    static char onward[SIDE * SIDE], moves[SIDE * SIDE];
    rows = read_int(), cols = read_int();
    read_map();
    int at = (int)((char *)memchr(map, 'A', sizeof map) - (char *)map), end = 1, steps = 0;
    queue[0] = (int)((char *)memchr(map, 'B', sizeof map) - (char *)map);
    onward[queue[0]] = -1;
    for (int head = 0; head < end;) {
        int cell = variant == CSES1193_wrong_depth_first ? queue[--end] : queue[head++];
        for (int move = 0; move < 4; move++) {
            int before = cell - down[move] * SIDE - right[move];
            if (is_free(before / SIDE, before % SIDE) && !onward[before])
                onward[queue[end++] = before] = (char)(1 + move);
        }
    }
    for (int move; (move = onward[at] - 1) >= 0; at += down[move] * SIDE + right[move])
        moves[steps++] = "?U?L?R?D"[3 * down[move] + right[move] + 4];
    if (steps || variant == CSES1193_wrong_always_yes)
        printf("YES\n%d\n%s\n", steps, moves);
    else
        puts("NO");
}

static void few_turns(void) {
    static int runs[SIDE / 8][SIDE / 8]; /* straight ones to a cell, and 1 more */
    rows = read_int(), cols = read_int();
    read_map();
    int most = read_int() + (variant != HDU1728_wrong_first_step_turns), ends[4], end = 1;
    for (int i = 0; i < 4; i++)
        ends[variant == HDU1728_wrong_row_first ? i : i ^ 1] = read_int();
    if (variant != HDU1728_wrong_not_reset)
        memset(runs, 0, sizeof runs);
    runs[ends[0]][ends[1]] = 1;
    queue[0] = ends[0] * SIDE + ends[1];
    for (int turn = 0; turn < 4 * end; turn++) {
        int move = turn % 4, row = queue[turn / 4] / SIDE, col = queue[turn / 4] % SIDE;
        for (int next = runs[row][col] + 1; is_free(row += down[move], col += right[move]);) {
            queue[end] = row * SIDE + col;
            end += !runs[row][col];
            runs[row][col] = runs[row][col] ? runs[row][col] : next;
        }
    }
    puts(runs[ends[2]][ends[3]] && runs[ends[2]][ends[3]] - 1 <= most ? "yes" : "no");
}

/* ACWING1015 with scores of both signs. */
static void harvest(void) {
    int best[SIDE] = {0};
    rows = read_int(), cols = read_int();
    for (int col = 0; col <= cols; col++)
        best[col] = col == 1 || variant == harvest_wrong_never_negative ? 0 : -PRIME;
    for (int cell = 0; cell < rows * cols; cell++) {
        int *own = &best[cell % cols + 1];
        *own = (own[-1] > *own ? own[-1] : *own) + read_int();
    }
    printf("%d\n", best[cols]);
}

int main(int argc, char **argv) {
    variant = pick_variant(argc, argv, (const char *const[]){VARIANTS(AS_NAME) NULL});
    if (variant >= HDU1728_right) {
        int cases = read_int();
        for (cases = variant == harvest_wrong_first_case_only ? 1 : cases; cases > 0; cases--)
            (variant >= harvest_right ? harvest : few_turns)();
    } else if (variant >= P1605_right) {
        (variant >= CSES1193_right ? labyrinth : all_paths)();
    } else if (variant >= DP_Y_right) {
        giant_board();
    } else if (variant >= P1176_right) {
        rows = cols = read_int();
        read_walls(read_int());
        count_monotone(100003);
    } else {
        drawn_walls();
    }
    return 0;
}
