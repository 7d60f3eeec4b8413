#include "program.h"

enum { TEXTBOOK, SWAPPED, START_UNCOUNTED, GOAL_UNCOUNTED, EARLY_STOP, PAST_GOAL, UNPRUNED };

static const char *const NAMES[] = {
    "right-textbook",   "wrong-swapped",   "wrong-start-uncounted", "wrong-goal-uncounted",
    "wrong-early-stop", "wrong-past-goal", "slow-unpruned",         NULL};

static int variant, n, north[25], west[25], path[625], length;
static bool seen[25][25];

static bool used_up(void) {
    for (int i = 0; i < n; i++)
        if (north[i] || west[i])
            return false;
    return true;
}

static bool search(int x, int y) { // NOLINT(misc-no-recursion)
    bool at_goal = x == n - 1 && y == n - 1;
    int arrows =
        !(variant == START_UNCOUNTED && length == 0) && !(variant == GOAL_UNCOUNTED && at_goal);
    if (x < 0 || y < 0 || x >= n || y >= n || seen[x][y] ||
        (variant != UNPRUNED && (west[x] == 0 || north[y] == 0)))
        return false;
    seen[x][y] = true;
    west[x] -= arrows;
    north[y] -= arrows;
    path[length++] = x * n + y;
    if (variant == PAST_GOAL ? used_up() : at_goal && (variant == EARLY_STOP || used_up()))
        return true;
    for (int i = 0; i < 4 && (!at_goal || variant == PAST_GOAL); i++)
        if (search(x + down[i], y + right[i]))
            return true;
    length--;
    west[x] += arrows;
    north[y] += arrows;
    seen[x][y] = false;
    return false;
}

int main(int argc, char **argv) {
    variant = pick_variant(argc, argv, NAMES);
    n = read_int();
    for (int i = 0; i < 2 * n; i++)
        ((i < n) != (variant == SWAPPED) ? north : west)[i % n] = read_int();
    search(0, 0);
    for (int i = 0; i < length; i++)
        printf("%d ", path[i]);
    return 0;
}
