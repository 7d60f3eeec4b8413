#include <string.h>

#include "count/bound.h"
#include "count/monotone/monotone.h"

size_t leg_limbs(const leg *leg) {
    return (size_t)(monotone_bits(leg_rows(leg) - 1, leg_cols(leg) - 1) + LIMB_BITS - 1) /
           LIMB_BITS;
}

enum { POLLED_LIMBS = 1 << 16 };

typedef struct table {
    job *job;
    size_t limbs;
    limb modulus; /* for sums of one limb */
} table;

/* Adds to each cell of a row, from `first` up to `end`, the ways into the cell on its left. */
static void add_along(table *t, limb *cells, size_t row, size_t first, size_t end) {
    for (size_t col = first; col < end && t->limbs == 1; col++)
        cells[col] = add_mod(cells[col], cells[col - 1], t->modulus);
    for (size_t col = first; col < end && t->limbs > 1 && job_running_at(t->job, col); col++) {
        limb *cell = cells + col * t->limbs;
        size_t in_use = MIN(t->limbs, (row + col) / LIMB_BITS + 1);
        mpn_add_n(cell, cell, cell - t->limbs, (mp_size_t)in_use);
    }
}

static void clear_cell(const table *t, limb *cells, size_t col) {
    memset(cells + col * t->limbs, 0, t->limbs * sizeof *cells);
}

/* Completes a row that holds the ways from above. Returns the first obstacle of a later row. */
static const mark *fill_row(table *t, const leg *leg, limb *cells, size_t row, const mark *next) {
    size_t done = 1;
    const mark *end = leg->obstacles + leg->obstacle_count;
    for (; next < end && (size_t)(next->cell.row - leg->from.row) == row; next++) {
        size_t col = (size_t)(next->cell.col - leg->from.col);
        add_along(t, cells, row, done, col + 1);
        done = col + 1 + !!(next->bits & MARK_WALL_RIGHT);
        if (next->bits & MARK_BLOCK)
            clear_cell(t, cells, col);
    }
    add_along(t, cells, row, done, leg_cols(leg));
    return next;
}

const limb *fill_table(job *job, const leg *leg, count_request request, bool keep_rows) {
    table t = {job, request.modular ? 1 : leg_limbs(leg), request.modular ? request.modulus : 0};
    size_t rows = leg_rows(leg), row_limbs = leg_cols(leg) * t.limbs;
    limb *cells = NEW_ARRAY(job, limb, row_limbs * (keep_rows ? rows : 1));
    if (!cells)
        return NULL;
    cells[0] = 1;
    const mark *next = leg->obstacles;
    size_t polled = POLLED_LIMBS / row_limbs + 1; /* rows */
    for (size_t row = 0; row < rows && ((row + 1) % polled || job_running(job)); row++) {
        const mark *first = next;
        job->done = (double)row / (double)rows;
        next = fill_row(&t, leg, cells, row, first);
        if (keep_rows && row + 1 < rows)
            cells = memcpy(cells + row_limbs, cells, row_limbs * sizeof *cells);
        for (; first < next; first++)
            if (first->bits & MARK_WALL_DOWN)
                clear_cell(&t, cells, (size_t)(first->cell.col - leg->from.col));
    }
    job_count(job, COUNTER_TABLE_CELLS, rows * leg_cols(leg));
    return job_failed(job) ? NULL : cells + row_limbs - t.limbs;
}
