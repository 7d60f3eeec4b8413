/* The textbook plug DP for the heaviest path: a hash table of bracket words, one cell at a time.
 * Reads "ROWS COLS ENDS" and the weights. ENDS is 0 for the corners, 1 for a loop, 2 for any. */
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { NONE, OPEN, CLOSE, LOOSE };
enum { CORNERS, LOOP, ANY };
enum { MOST_ROWS = 1000, MOST_COLS = 16, MOST_STATES = 1 << 26 };

typedef struct entry {
    uint64_t state;
    int value, next;
} entry;

static entry *from, *to;
static int *heads, buckets, count, best = INT32_MIN;
static int rows, cols, ends, weights[MOST_ROWS][MOST_COLS];

static int plug(uint64_t state, int at) {
    return (int)(state >> 2 * at & 3);
}

static uint64_t with(uint64_t state, int at, int value) {
    return (state & ~(3ULL << 2 * at)) | (uint64_t)value << 2 * at;
}

static void keep(uint64_t state, int value) {
    int *head = &heads[state % (unsigned)buckets];
    for (int i = *head; i; i = to[i].next) {
        if (to[i].state == state) {
            to[i].value = value > to[i].value ? value : to[i].value;
            return;
        }
    }
    to[++count] = (entry){state, value, *head};
    *head = count;
}

static int partner(uint64_t state, int at) {
    int way = plug(state, at) == OPEN ? 1 : -1;
    for (int depth = 0;; at += way) {
        depth += (plug(state, at) == OPEN) - (plug(state, at) == CLOSE);
        if (depth == 0)
            return at;
    }
}

static int loose_plugs(uint64_t state) {
    return __builtin_popcountll(state & state >> 1 & 0x5555555555555555U);
}

static void finish(uint64_t rest, int value) {
    best = !rest && value > best ? value : best;
}

static void go_on(uint64_t rest, int row, int col, int moving, int value) {
    if (row + 1 < rows)
        keep(with(rest, col, moving), value);
    if (col + 1 < cols)
        keep(with(rest, col + 1, moving), value);
}

static void join(uint64_t state, uint64_t rest, int col, int value) {
    int left = plug(state, col), above = plug(state, col + 1);
    if (left == LOOSE && above == LOOSE) {
        if (ends == ANY)
            finish(rest, value);
    } else if (left == LOOSE || above == LOOSE) {
        keep(with(rest, partner(state, left == LOOSE ? col + 1 : col), LOOSE), value);
    } else if (left == above) {
        keep(with(rest, partner(state, left == OPEN ? col + 1 : col), left), value);
    } else if (left == CLOSE) {
        keep(rest, value);
    } else if (ends == LOOP) {
        finish(rest, value);
    }
}

static void expand(entry e, int row, int col) {
    int left = plug(e.state, col), above = plug(e.state, col + 1);
    int value = e.value + weights[row][col];
    uint64_t rest = with(with(e.state, col, NONE), col + 1, NONE);
    int is_last = row + 1 == rows && col + 1 == cols;
    if (ends == CORNERS && row + col == 0) {
        go_on(rest, row, col, LOOSE, value);
    } else if (left && above) {
        join(e.state, rest, col, value);
    } else if (left || above) {
        go_on(rest, row, col, left | above, value);
        if ((left | above) == LOOSE && (ends == ANY || is_last))
            finish(rest, value);
        else if ((left | above) != LOOSE && ends == ANY && loose_plugs(e.state) < 2)
            keep(with(rest, partner(e.state, left ? col : col + 1), LOOSE), value);
    } else {
        keep(e.state, e.value);
        if (row + 1 < rows && col + 1 < cols)
            keep(with(with(rest, col, OPEN), col + 1, CLOSE), value);
        if (ends == ANY && loose_plugs(e.state) < 2)
            go_on(rest, row, col, LOOSE, value);
    }
}

static int read_number(void) {
    char word[16];
    return scanf("%15s", word) == 1 ? (int)strtol(word, NULL, 10) : 0;
}

int main(void) {
    rows = read_number(), cols = read_number(), ends = read_number();
    from = calloc(MOST_STATES, sizeof *from), to = calloc(MOST_STATES, sizeof *to);
    heads = calloc(MOST_STATES, sizeof *heads);
    if (rows > MOST_ROWS || cols > MOST_COLS || !from || !to || !heads)
        return 1;
    for (int cell = 0; cell < rows * cols; cell++)
        weights[cell / cols][cell % cols] = read_number();
    count = 1;
    for (int cell = 0; cell < rows * cols; cell++) {
        entry *swept = from;
        from = to, to = swept;
        int states = count;
        buckets = 6 * (states / 3) + 5;
        memset(heads, 0, (size_t)buckets * sizeof *heads);
        count = 0;
        for (int i = 1; i <= states; i++) {
            from[i].state <<= cell % cols ? 0 : 2;
            expand(from[i], cell / cols, cell % cols);
        }
    }
    printf("%d\n", best);
    return 0;
}
