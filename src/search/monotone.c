#include "search/monotone.h"

#include <stdlib.h>

#include "base/vector.h"

enum { ALIVE = 1 << DIRECTIONS };

/* Whether a cell can reach the leg's end. A run of lines without obstacles behaves as one line,
 * so the table has a row or column only for each such band and for each obstacle. */
typedef struct guide {
    ints starts[2];  /* by axis: the first line of each band, then one past the last */
    uint8_t *blocks; /* ALIVE, and the directions in which the next block is alive too */
} guide;

static int compare_ints(const void *a, const void *b) {
    return *(const int *)a - *(const int *)b;
}

static bool find_bands(job *job, const leg *leg, int axis, ints *starts) {
    if (!ints_reserve(job, starts, 2 * (int)leg->obstacle_count + 2))
        return false;
    int *items = starts->items, count = 0, last = -1;
    items[count++] = line_of(leg->from, axis);
    items[count++] = line_of(leg->to, axis) + 1;
    bool dense = leg->obstacle_count > (size_t)(items[1] - items[0]);
    for (int line = items[0] + 1; dense && line < items[1]; line++)
        items[count++] = line;
    for (size_t i = 0; !dense && i < leg->obstacle_count; i++) {
        items[count++] = line_of(leg->obstacles[i].cell, axis);
        items[count++] = line_of(leg->obstacles[i].cell, axis) + 1;
    }
    qsort(items, (size_t)count, sizeof *items, compare_ints);
    for (int i = 0; i < count; last = items[i++])
        if (items[i] != last)
            items[starts->count++] = items[i];
    return true;
}

static size_t band_of(const ints *starts, int line) {
    int low = 0, high = starts->count - 1;
    while (high - low > 1) {
        int middle = (low + high) / 2;
        *(starts->items[middle] <= line ? &low : &high) = middle;
    }
    return (size_t)low;
}

static uint8_t *block_of(const guide *g, gw_cell cell) {
    return g->blocks + band_of(&g->starts[GW_ROW], cell.row) * (size_t)g->starts[GW_COLUMN].count +
           band_of(&g->starts[GW_COLUMN], cell.col);
}

static bool build_guide(job *job, const leg *leg, guide *g) {
    if (!find_bands(job, leg, GW_ROW, &g->starts[GW_ROW]) ||
        !find_bands(job, leg, GW_COLUMN, &g->starts[GW_COLUMN]))
        return false;
    size_t rows = (size_t)g->starts[GW_ROW].count, cols = (size_t)g->starts[GW_COLUMN].count;
    g->blocks = NEW_ARRAY(job, uint8_t, rows * cols); /* with a dead last row and column */
    if (!g->blocks)
        return false;
    for (size_t i = 0; i < leg->obstacle_count; i++)
        *block_of(g, leg->obstacles[i].cell) = (uint8_t)leg->obstacles[i].bits;
    const uint8_t *end = block_of(g, leg->to);
    for (size_t row = rows - 1; row-- > 0 && job_running(job);) {
        for (uint8_t *block = g->blocks + row * cols + cols - 1;
             block-- > g->blocks + row * cols;) {
            unsigned ways = (unsigned)(block[1] && !(*block & MARK_WALL_RIGHT)) << RIGHT |
                            (unsigned)(block[cols] && !(*block & MARK_WALL_DOWN)) << DOWN;
            bool alive = (ways || block == end) && !(*block & MARK_BLOCK);
            *block = (uint8_t)(alive ? ways | ALIVE : 0);
        }
    }
    return !job_failed(job) &&
           (g->blocks[0] || job_prove_none(job, "unreachable",
                                           "no way leads from (%d,%d) right and down to (%d,%d)",
                                           leg->from.row, leg->from.col, leg->to.row, leg->to.col));
}

static bool may_step(const leg *leg, const guide *g, gw_cell cell, int direction) {
    gw_cell next = cell_towards(cell, direction);
    if (next.row > leg->to.row || next.col > leg->to.col)
        return false;
    const uint8_t *block = block_of(g, cell);
    return *block >> direction & 1 || block == block_of(g, next);
}

typedef struct walker {
    const journey *journey;
    const guide *guides;
    route route;
    gw_cell cell;
    size_t leg; /* that of the next step */
} walker;

static bool step_forward(walker *w, int direction) {
    const leg *leg = &w->journey->legs[w->leg];
    if (!may_step(leg, &w->guides[w->leg], w->cell, direction))
        return false;
    w->route.moves[w->route.steps++] = MOVE_LETTERS[direction];
    w->cell = cell_towards(w->cell, direction);
    w->leg += same_cell(w->cell, leg->to);
    return true;
}

static int step_back(walker *w) {
    int direction = direction_of(w->route.moves[--w->route.steps]);
    w->leg -= w->leg > 0 && same_cell(w->cell, w->journey->legs[w->leg - 1].to);
    w->cell = cell_towards(w->cell, opposite(direction));
    return direction;
}

bool list_monotone(job *job, const journey *journey, int first, route_fn *receive, void *user) {
    guide *guides = NEW_ARRAY(job, guide, journey->leg_count);
    walker w = {
        journey, guides, {NEW_ARRAY(job, char, journey->steps), 0}, journey->problem->start, 0};
    for (size_t i = 0; i < journey->leg_count && !job_failed(job); i++)
        build_guide(job, &journey->legs[i], &guides[i]);
    int second = RIGHT + DOWN - first;
    for (uint64_t turn = 0; !job_failed(job) && job_running_at(job, turn); turn++) {
        if (w.leg < journey->leg_count) {
            if (!step_forward(&w, first))
                step_forward(&w, second);
            continue;
        }
        if (!receive(user, &w.route))
            break;
        bool branched = false;
        while (!branched && w.route.steps > 0)
            branched = step_back(&w) == first && step_forward(&w, second);
        if (!branched)
            break;
    }
    return !job_failed(job);
}
