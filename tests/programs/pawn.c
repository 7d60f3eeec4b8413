#include "program.h"

enum {
    TEXTBOOK,
    SIGNED_32,
    UNSIGNED_32,
    OWN_CELL,
    UNCHECKED_COLUMN,
    NEGATIVE_INDEX,
    EDGE_SKIPPED,
    KNIGHT_OUTSIDE,
    FIRST_ROW,
    FIRST_COLUMN,
    ATTACKED_GOAL,
    TRANSPOSED,
    RECURSIVE
};

static const char *const NAMES[] = {"right-textbook",         "wrong-signed-32",
                                    "wrong-unsigned-32",      "wrong-own-cell",
                                    "wrong-unchecked-column", "wrong-negative-index",
                                    "wrong-edge-skipped",     "wrong-knight-outside",
                                    "wrong-first-row",        "wrong-first-column",
                                    "wrong-attacked-goal",    "wrong-transposed",
                                    "slow-recursive",         NULL};

enum { SIDE = 21 };

static int variant, n, m;
static bool attacked[SIDE * SIDE];
static long long ways[SIDE][SIDE];

static void attack(int x, int y) {
    if (variant == NEGATIVE_INDEX) { /* as a Python list takes it */
        x += x < 0 ? n + 1 : 0;
        y += y < 0 ? m + 1 : 0;
    }
    int least = variant == EDGE_SKIPPED, at = x * SIDE + y;
    if (variant == UNCHECKED_COLUMN ? at >= 0 && at < SIDE * SIDE
                                    : x >= least && y >= least && x <= n && y <= m)
        attacked[at] = true;
}

static long long recurse(int x, int y) { // NOLINT(misc-no-recursion)
    if (x > n || y > m || attacked[x * SIDE + y])
        return 0;
    return x == n && y == m ? 1 : recurse(x + 1, y) + recurse(x, y + 1);
}

static long long fill_table(void) {
    for (int x = 0; x <= n; x++) {
        for (int y = 0; y <= m; y++) {
            if (attacked[x * SIDE + y] && !(variant == ATTACKED_GOAL && x == n && y == m))
                continue;
            if (x + y == 0 || (variant == FIRST_ROW && x == 0) ||
                (variant == FIRST_COLUMN && y == 0))
                ways[x][y] = 1;
            else
                ways[x][y] = (x ? ways[x - 1][y] : 0) + (y ? ways[x][y - 1] : 0);
        }
    }
    return ways[n][m];
}

int main(int argc, char **argv) {
    static const int DX[] = {0, 1, 1, -1, -1, 2, 2, -2, -2}, DY[] = {0, 2, -2, 2, -2, 1, -1, 1, -1};
    variant = pick_variant(argc, argv, NAMES);
    n = read_int();
    m = read_int();
    int first = read_int(), second = read_int();
    int x = variant == TRANSPOSED ? second : first, y = first + second - x;
    for (int i = variant == OWN_CELL; i < 9; i++)
        if (variant != KNIGHT_OUTSIDE || (x <= n && y <= m))
            attack(x + DX[i], y + DY[i]);
    long long answer = variant == RECURSIVE ? recurse(0, 0) : fill_table();
    if (variant == SIGNED_32)
        answer = (int)answer;
    printf("%lld\n", variant == UNSIGNED_32 ? (unsigned)answer : answer);
    return 0;
}
