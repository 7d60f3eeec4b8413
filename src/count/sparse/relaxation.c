#include "count/sparse/relaxation.h"

#include <string.h>

/* All gains together stay below 2^GAIN_BITS, so a sum that has an impossible term stays far below
 * any other. */
enum { GAIN_BITS = 25, MOST_SHIFT = 6 };
enum { NARROWEST = 2, WIDEST = 16, ROUNDS = 40, ROUNDS_FOR_ENDS = 5, PATIENCE = 3 };
static const double NS_PER_ENTRY = 0.5, NS_PER_CELL = 100;

static int64_t scaled_up(int64_t gain, int shift) {
    return shift >= 0 ? gain * (1 << shift) : -(-gain >> -shift);
}

static int width_of(const relaxation *r, int strip) {
    return MIN(r->width, r->frame.cols - strip * r->width);
}

/* A strip's plugs have a bit for each column, and above those one for the step from the left. */
static int32_t *table_at(const relaxation *r, int row, int col) {
    return r->tables + ((size_t)(row * r->frame.cols + col) << (r->width + 1));
}

static int32_t *end_price(const relaxation *r) {
    return &r->prices[r->frame.rows * r->strips];
}

/* Before a row of a strip, with the step into it still free. */
static int32_t gain_from_row(const relaxation *r, int row, int strip, unsigned plugs) {
    if (row == r->frame.rows)
        return plugs ? IMPOSSIBLE : 0;
    const int32_t *table = table_at(r, row, strip * r->width);
    return MAX(table[plugs], table[plugs | 1U << width_of(r, strip)]);
}

static bool is_free_end(const relaxation *r, int row, int col, unsigned shape) {
    return (END_SHAPES >> shape & 1) && !frame_site(&r->frame, row, col).is_end;
}

static void price_shapes(const relaxation *r, int row, int col, int32_t gains[SHAPES]) {
    int strip = col / r->width, offset = col % r->width;
    const int32_t *prices = r->prices + row * r->strips + strip;
    int32_t entering = offset == 0 && strip > 0 ? -prices[-1] : 0,
            leaving = offset + 1 == r->width ? prices[0] : 0;
    int32_t ending = is_free_end(r, row, col, GOES_DOWN) ? *end_price(r) : 0;
    memcpy(gains, r->gains[row * r->frame.cols + col], SHAPES * sizeof *gains);
    for (unsigned shape = 0; shape < SHAPES; shape++)
        if (gains[shape] > IMPOSSIBLE)
            gains[shape] += (shape & FROM_LEFT ? entering : 0) +
                            (shape & GOES_RIGHT ? leaving : 0) +
                            (END_SHAPES >> shape & 1 ? ending : 0);
}

static inline int32_t larger(int32_t a, int32_t b) {
    return a > b ? a : b;
}

/* The four states that differ in the cell's two plugs come from the four that follow. */
static void step_back(int32_t *restrict before, const int32_t *restrict after, const int32_t *g,
                      size_t vertical, size_t horizontal) {
    for (size_t high = 0; high < horizontal; high += 2 * vertical) {
        for (size_t i = high; i < high + vertical; i++) {
            int32_t none = after[i], down = after[i + vertical], right = after[i + horizontal],
                    both = after[i + vertical + horizontal];
            before[i] =
                larger(larger(larger(g[0] + none, g[GOES_DOWN] + down),
                              larger(g[GOES_RIGHT] + right, g[GOES_DOWN | GOES_RIGHT] + both)),
                       IMPOSSIBLE);
            before[i + vertical] =
                larger(larger(g[FROM_ABOVE] + none, g[FROM_ABOVE | GOES_DOWN] + down),
                       larger(g[FROM_ABOVE | GOES_RIGHT] + right, IMPOSSIBLE));
            before[i + horizontal] =
                larger(larger(g[FROM_LEFT] + none, g[FROM_LEFT | GOES_DOWN] + down),
                       larger(g[FROM_LEFT | GOES_RIGHT] + right, IMPOSSIBLE));
            before[i + vertical + horizontal] =
                larger(g[FROM_LEFT | FROM_ABOVE] + none, IMPOSSIBLE);
        }
    }
}

static void fill_strip(job *job, const relaxation *r, int strip) {
    int width = width_of(r, strip);
    size_t horizontal = (size_t)1 << width;
    int32_t *spare = table_at(r, r->frame.rows, 0), gains[SHAPES];
    for (int row = r->frame.rows - 1; row >= 0 && job_running(job); row--) {
        for (unsigned plugs = 0; plugs < horizontal; plugs++)
            spare[plugs] = spare[plugs + horizontal] = gain_from_row(r, row + 1, strip, plugs);
        for (int offset = width - 1, col = strip * r->width + offset; offset >= 0;
             offset--, col--) {
            price_shapes(r, row, col, gains);
            step_back(table_at(r, row, col),
                      offset + 1 == width ? spare : table_at(r, row, col + 1), gains,
                      (size_t)1 << offset, horizontal);
        }
    }
}

/* The shape in which a best solution of the strip goes on. Updates the plugs. */
static unsigned follow_cell(const relaxation *r, int row, int col, unsigned *plugs) {
    int strip = col / r->width, offset = col % r->width, width = width_of(r, strip);
    unsigned arriving = (*plugs >> width) * FROM_LEFT | (*plugs >> offset & 1) * FROM_ABOVE;
    unsigned others = *plugs & ~(1U << width | 1U << offset), chosen = 0;
    int32_t gains[SHAPES];
    int64_t best = INT64_MIN;
    price_shapes(r, row, col, gains);
    for (unsigned shape = arriving; shape < SHAPES; shape += GOES_DOWN) {
        unsigned next = others | (shape & GOES_DOWN ? 1U << offset : 0);
        next |= shape & GOES_RIGHT && offset + 1 < width ? 1U << width : 0;
        int64_t gain =
            (int64_t)gains[shape] + (offset + 1 < width ? table_at(r, row, col + 1)[next]
                                                        : gain_from_row(r, row + 1, strip, next));
        if (gain > best) {
            best = gain;
            chosen = shape;
            *plugs = next;
        }
    }
    return chosen;
}

/* Adds how often the strip's best solution is paid each price. */
static void trace_strip(const relaxation *r, int strip, int *slopes) {
    int width = width_of(r, strip), first = strip * r->width;
    unsigned plugs = 0;
    for (int row = 0; row < r->frame.rows; row++) {
        if (table_at(r, row, first)[plugs | 1U << width] > table_at(r, row, first)[plugs] &&
            strip > 0) {
            plugs |= 1U << width;
            slopes[row * r->strips + strip - 1]--;
        }
        unsigned shape = 0;
        for (int col = first; col < first + width; col++) {
            shape = follow_cell(r, row, col, &plugs);
            slopes[r->frame.rows * r->strips] += is_free_end(r, row, col, shape);
        }
        slopes[row * r->strips + strip] += (shape & GOES_RIGHT) != 0;
    }
}

/* Fills the tables under the present prices, and returns the bound in units. */
static int64_t evaluate(job *job, const relaxation *r) {
    int64_t bound = -(int64_t)*end_price(r) * board_free_ends(r->frame.board);
    for (int strip = 0; strip < r->strips; strip++) {
        fill_strip(job, r, strip);
        bound += gain_from_row(r, 0, strip, 0);
    }
    return bound;
}

/* Polyak's step, whose share of the gap is halved when the bound stalls. Returns whether the prices
 * have changed. */
static bool step_prices(const relaxation *r, int *slopes, int count, double gap, int32_t limit) {
    memset(slopes, 0, (size_t)count * sizeof *slopes);
    slopes[count - 1] = -board_free_ends(r->frame.board);
    for (int strip = 0; strip < r->strips; strip++)
        trace_strip(r, strip, slopes);
    double norm = 0;
    for (int i = 0; i < count; i++)
        norm += (double)slopes[i] * slopes[i];
    bool has_changed = false;
    for (int i = 0; i < count && norm > 0; i++) {
        int32_t price = (int32_t)MAX(MIN(r->prices[i] - gap / norm * slopes[i], limit), -limit);
        has_changed |= price != r->prices[i];
        r->prices[i] = price;
    }
    return has_changed;
}

static int rounds_for(const frame *frame, int strips) {
    return strips > 1 ? ROUNDS : board_free_ends(frame->board) ? ROUNDS_FOR_ENDS : 1;
}

static int64_t find_prices(job *job, const relaxation *r, int64_t known, int32_t limit) {
    int count = r->frame.rows * r->strips + 1;
    int *slopes = NEW_ARRAY(job, int, count);
    int32_t *best_prices = NEW_ARRAY(job, int32_t, count);
    int64_t bound = evaluate(job, r), best = bound;
    double share = 1;
    for (int round = 0, idle = 0;
         round < rounds_for(&r->frame, r->strips) && bound > known && !job_failed(job) &&
         step_prices(r, slopes, count, share * (double)(bound - known), limit);
         round++) {
        bound = evaluate(job, r);
        idle = bound < best ? 0 : idle + 1;
        share /= idle % PATIENCE == PATIENCE - 1 ? 2 : 1;
        if (bound < best)
            memcpy(best_prices, r->prices, (size_t)count * sizeof *best_prices);
        best = MIN(best, bound);
    }
    if (bound == best || job_failed(job))
        return best;
    memcpy(r->prices, best_prices, (size_t)count * sizeof *best_prices);
    return evaluate(job, r);
}

static unsigned shapes_allowed(const board *board, int cell) {
    unsigned against_the_moves = 1U << (1 << UP | 1 << LEFT) | 1U << (1 << DOWN | 1 << RIGHT);
    return board_shapes(board, cell) &
           (board_has(board, FEATURE_MONOTONE) ? ~against_the_moves : ALL_SHAPES);
}

/* Returns the largest gain of a cell, either way. */
static int32_t fill_gains(relaxation *r) {
    const board *board = r->frame.board;
    int cells = r->frame.rows * r->frame.cols;
    int64_t mass = 1, largest = 1;
    for (int index = 0; index < cells; index++) {
        int64_t own = 0;
        for (int kind = 0; kind < WEIGHT_KINDS; kind++)
            own += llabs(weight_at(r->weights, kind, frame_site_at(&r->frame, index).cell));
        mass += own;
        largest = MAX(largest, own);
    }
    r->shift = MIN(GAIN_BITS - (64 - __builtin_clzll((uint64_t)mass)), MOST_SHIFT);
    for (int index = 0; index < cells; index++) {
        int cell = frame_site_at(&r->frame, index).cell;
        unsigned allowed = shapes_allowed(board, cell);
        for (unsigned seen = 0; seen < SHAPES; seen++) {
            unsigned shape = shape_in_frame(&r->frame, seen);
            r->gains[index][seen] =
                allowed >> shape & 1
                    ? (int32_t)scaled_up(r->aim * shape_weight(r->weights, cell, shape), r->shift)
                    : IMPOSSIBLE;
        }
    }
    return (int32_t)scaled_up(largest, r->shift);
}

/* The widest strips that the effort and a quarter of the memory allow, or 0. */
static int choose_width(job *job, const frame *frame, double effort) {
    double cells = (double)frame->rows * frame->cols;
    for (int strips = 1;; strips++) {
        int width = (frame->cols + strips - 1) / strips;
        double entries = cells * (double)((uint64_t)2 << MIN(width, WIDEST));
        double rounds = rounds_for(frame, strips);
        if (width <= WIDEST && rounds * (entries * NS_PER_ENTRY + cells * NS_PER_CELL) <= effort &&
            (entries + cells * SHAPES) * sizeof(int32_t) < job_memory_left(job) / 4)
            return width;
        if (width <= NARROWEST)
            return 0;
    }
}

bool relaxation_init(job *job, frame frame, const weights *weights, aim aim, int64_t known,
                     double effort, relaxation *r) {
    int cells = frame.rows * frame.cols;
    *r = (relaxation){frame, weights, aim, .width = choose_width(job, &frame, effort)};
    if (!r->width)
        return false;
    r->strips = (frame.cols + r->width - 1) / r->width;
    r->gains = job_alloc(job, (size_t)cells, sizeof *r->gains);
    r->tables = NEW_ARRAY(job, int32_t, (size_t)(cells + 1) << (r->width + 1));
    r->prices = NEW_ARRAY(job, int32_t, frame.rows * r->strips + 1);
    r->views = NEW_ARRAY(job, strip_view, r->strips);
    if (job_failed(job))
        return false;
    /* Even if every cell were paid three prices, the sums would keep their headroom. */
    int32_t largest = fill_gains(r),
            limit = (int32_t)MIN(8 * (int64_t)largest, (1 << (GAIN_BITS + 1)) / cells);
    int64_t reachable = (int64_t)1 << (GAIN_BITS - r->shift),
            gain = aim * (known - weights->constant);
    int64_t bound =
        find_prices(job, r, scaled_up(MAX(MIN(gain, reachable), -reachable), r->shift), limit);
    r->bound = weights->constant + aim * unscaled(MAX(bound, IMPOSSIBLE / 16), r->shift);
    return !job_failed(job);
}

void relaxation_move_to(relaxation *r, int row, int col) {
    static const int32_t NOTHING_LEFT = 0;
    r->col = col;
    r->end_price = *end_price(r);
    r->entry_price = col > 0 && col % r->width == 0 && row < r->frame.rows
                         ? r->prices[row * r->strips + col / r->width - 1]
                         : 0;
    for (int strip = 0, first = 0; strip < r->strips; strip++, first += r->width) {
        unsigned left = 1U << width_of(r, strip);
        int own_row = row + (col >= first + r->width);
        if (own_row >= r->frame.rows)
            r->views[strip] = (strip_view){.table = &NOTHING_LEFT};
        else if (col < first || own_row > row) /* the step into it is still free */
            r->views[strip] =
                (strip_view){table_at(r, own_row, first), left - 1, {{0, left}, {0, left}}};
        else
            r->views[strip] = (strip_view){table_at(r, row, col), left - 1, {{0, 0}, {left, left}}};
    }
}
