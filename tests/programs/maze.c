#include "program.h"

enum {
    TEXTBOOK,
    PARITY_ONLY,
    PARITY_AT_EACH_STEP,
    SHORTEST,
    IN_TIME,
    THROUGH_DOOR,
    MARKED_DOOR,
    UNMARKED_START,
    KEPT_FLAG,
    KEPT_MARKS,
    KEPT_WALLS,
    READS_CHARACTERS,
    UNPRUNED,
    NO_PARITY
};

static const char *const NAMES[] = {
    "right-textbook",    "right-parity-only",    "right-parity-at-each-step",
    "wrong-shortest",    "wrong-in-time",        "wrong-through-door",
    "wrong-marked-door", "wrong-unmarked-start", "wrong-kept-flag",
    "wrong-kept-marks",  "wrong-kept-walls",     "wrong-reads-characters",
    "slow-unpruned",     "slow-no-parity",       NULL};

static int variant, n, m, t, start_x, start_y, door_x, door_y, shortest;
static bool wall[8][8], seen[8][8], found;

static int distance(int x, int y) {
    return abs(x - door_x) + abs(y - door_y);
}

static void search(int x, int y, int steps) { // NOLINT(misc-no-recursion)
    if (x < 0 || y < 0 || x >= n || y >= m || wall[x][y] || seen[x][y] || steps > t)
        return;
    if (distance(x, y) == 0) {
        shortest = steps < shortest ? steps : shortest;
        found |= variant != SHORTEST && (steps == t || variant == IN_TIME);
        seen[x][y] = variant == MARKED_DOOR;
        if (variant != THROUGH_DOOR)
            return;
    }
    int spare = t - steps - distance(x, y);
    if ((variant == PARITY_AT_EACH_STEP && (spare < 0 || spare % 2)) ||
        (variant == NO_PARITY && spare < 0))
        return;
    seen[x][y] = distance(x, y) > 0 && (steps > 0 || variant != UNMARKED_START);
    for (int i = 0; i < 4 && !found; i++)
        search(x + down[i], y + right[i], steps + 1);
    seen[x][y] &= found;
}

/* Returns the number of free cells. */
static int read_maze(void) {
    int cells = 0;
    for (int i = 0; i < n * m; i++) {
        char mark = 0;
        int x = i / m, y = i % m;
        if (variant == READS_CHARACTERS ? scanf("%c", &mark) != 1 : scanf(" %c", &mark) != 1)
            break;
        wall[x][y] = mark == 'X' || (variant == KEPT_WALLS && wall[x][y]);
        cells += mark != 'X';
        if (mark == 'S' || mark == 'D') {
            *(mark == 'S' ? &start_x : &door_x) = x;
            *(mark == 'S' ? &start_y : &door_y) = y;
        }
    }
    return cells;
}

int main(int argc, char **argv) {
    variant = pick_variant(argc, argv, NAMES);
    while ((n = read_int()) > 0 && n < 8) {
        m = read_int() % 8;
        t = read_int();
        int cells = read_maze();
        bool odd = (t - distance(start_x, start_y)) % 2;
        bool checks_parity = variant < UNPRUNED && variant != PARITY_AT_EACH_STEP;
        bool counts_cells = variant == TEXTBOOK || variant == NO_PARITY;
        found &= variant == KEPT_FLAG;
        shortest = t + 1;
        if (variant != KEPT_MARKS)
            memset(seen, 0, sizeof seen);
        if (!(checks_parity && odd) && !(counts_cells && t >= cells))
            search(start_x, start_y, 0);
        puts(found || (variant == SHORTEST && shortest == t) ? "YES" : "NO");
    }
    return 0;
}
