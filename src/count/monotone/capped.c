/* Counts a leg only up to a cap. Every path into a cell that reaches the end is the beginning of a
 * solution, so the first such cell with enough paths settles the matter. Sums grow so quickly that
 * this visits a few rows at most, or a narrow band. */
#include "count/monotone/monotone.h"
#include "instance/dead_cells.h"

typedef struct entry {
    int32_t col;
    uint64_t ways;
} entry;

/* The cells of a row that paths enter from above, from left to right. */
typedef struct entries {
    entry *items;
    size_t count, capacity;
} entries;

static void add_entry(job *job, entries *row, entry added) {
    if (row->count == row->capacity) {
        entry *items = job_resize(job, row->items, 2 * row->capacity + 16, sizeof *items);
        if (!items)
            return;
        *row = (entries){items, row->count, 2 * row->capacity + 16};
    }
    row->items[row->count++] = added;
}

/* Returns the ways into the row's last live cell, or the cap as soon as some cell has that many. */
static uint64_t cross_row(job *job, const dead_cells *s, int32_t row, uint64_t cap,
                          const entries *in, entries *out) {
    uint64_t ways = 0;
    out->count = 0;
    for (size_t i = 0; i < in->count;) {
        gw_cell cell = {row, in->items[i].col};
        ways = 0;
        for (bool goes_on = true; goes_on; cell.col++) {
            uint64_t above =
                i < in->count && in->items[i].col == cell.col ? in->items[i++].ways : 0;
            if (above >= cap - ways || !job_running_at(job, (uint64_t)(cell.row + cell.col)))
                return cap;
            ways += above;
            if (leads_to_end(s, cell, DOWN))
                add_entry(job, out, (entry){cell.col, ways});
            goes_on = leads_to_end(s, cell, RIGHT);
        }
    }
    return ways;
}

uint64_t count_leg_up_to(job *job, const leg *leg, uint64_t cap) {
    dead_cells s;
    entries rows[2] = {{0}, {0}};
    uint64_t ways = 0;
    if (find_dead_cells(job, leg, &s) && reaches_end(&s, leg->from))
        add_entry(job, &rows[leg->from.row & 1], (entry){leg->from.col, 1});
    for (int32_t row = leg->from.row; row <= leg->to.row && ways < cap && !job_failed(job); row++)
        ways = cross_row(job, &s, row, cap, &rows[row & 1], &rows[~row & 1]);
    return ways;
}
