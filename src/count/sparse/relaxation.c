#include "count/sparse/relaxation.h"

#include <string.h>

/* All gains together stay below 2^GAIN_BITS, so a sum that has an impossible term stays far below
 * any other. */
enum { GAIN_BITS = 25, MOST_SHIFT = 6 };
enum { NARROWEST = 2, ROUNDS = 40, ROUNDS_FOR_ENDS = 5, PATIENCE = 3 };
static const double NS_PER_ENTRY = 0.5, NS_PER_CELL = 100;

static int64_t scaled_up(int64_t gain, int shift) {
    return shift >= 0 ? gain * (1 << shift) : -(-gain >> -shift);
}

static int width_of(const relaxation *r, int strip) {
    return MIN(r->width, r->frame.cols - strip * r->width);
}

/* A strip's state has a digit for each column, and above those a bit for the step from the left.
 * The highest digit is a plug, and 0 is a cell that is not visited, or with two digits no plug. */
static size_t table_size(const relaxation *r) {
    return 2 * r->powers[r->width];
}

static int32_t *table_at(const relaxation *r, int row, int col) {
    return r->tables + (size_t)(row * r->frame.cols + col) * table_size(r);
}

static int32_t *end_price(const relaxation *r) {
    return &r->prices[r->frame.rows * r->strips];
}

static int demand_count(const relaxation *r) {
    return r->demands ? r->demands->count : 0;
}

static int32_t *demand_prices(const relaxation *r) {
    return end_price(r) + 1;
}

/* A positive price pays for each member beyond the least, and a negative one for each below the
 * most. */
int64_t initial_payment(const relaxation *r) {
    int64_t sum = 0;
    for (int index = 0; index < demand_count(r); index++) {
        const quota *q = &r->demands->quotas[index];
        int64_t price = demand_prices(r)[index];
        sum += price * (r->demands->held_unvisited[index] - (price > 0 ? q->least : q->most));
    }
    return sum;
}

int32_t shape_payment(const relaxation *r, int cell, unsigned shape) {
    const demands *d = r->demands;
    int32_t sum = 0;
    for (int i = d ? d->from[cell] : 0; d && i < d->from[cell + 1]; i++)
        sum += demand_prices(r)[d->occurrences[i].quota] * change_of(d->occurrences[i], 0, shape);
    return sum;
}

/* Before a row of a strip, with the step into it still free. */
static int32_t gain_from_row(const relaxation *r, int row, int strip, size_t state) {
    if (row == r->frame.rows)
        return 0; /* no step leads there */
    const int32_t *table = table_at(r, row, strip * r->width);
    return MAX(table[state], table[state + r->powers[width_of(r, strip)]]);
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
    int cell = r->demands ? frame_site(&r->frame, row, col).cell : 0;
    memcpy(gains, r->gains[row * r->frame.cols + col], SHAPES * sizeof *gains);
    for (unsigned shape = 0; shape < SHAPES; shape++)
        if (gains[shape] > IMPOSSIBLE)
            gains[shape] += (shape & FROM_LEFT ? entering : 0) +
                            (shape & GOES_RIGHT ? leaving : 0) +
                            (END_SHAPES >> shape & 1 ? ending : 0) +
                            (cell ? shape_payment(r, cell, shape_in_frame(&r->frame, shape)) : 0);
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

/* The same with three digits, for a run of states that agree on whether the left cell is visited.
 */
static void step_back_apart(int32_t *restrict before, const int32_t *restrict after,
                            const int32_t *g, size_t run, size_t vertical, size_t horizontal,
                            bool is_beside) {
    int32_t veto = is_beside ? IMPOSSIBLE : 0; /* on a visit that does not come from the left */
    for (size_t i = 0; i < run; i++) {
        int32_t skipped = g[0] + after[i], ends = after[i + vertical],
                down = after[i + 2 * vertical], right = after[i + vertical + horizontal],
                both = after[i + 2 * vertical + horizontal];
        int32_t begun = larger(larger(g[GOES_DOWN] + down, g[GOES_RIGHT] + right),
                               larger(g[GOES_DOWN | GOES_RIGHT] + both, IMPOSSIBLE));
        int32_t from_above = larger(larger(g[FROM_ABOVE] + ends, g[FROM_ABOVE | GOES_DOWN] + down),
                                    larger(g[FROM_ABOVE | GOES_RIGHT] + right, IMPOSSIBLE));
        before[i] = larger(larger(skipped, begun + veto), IMPOSSIBLE);
        before[i + vertical] = larger(skipped, IMPOSSIBLE);
        before[i + 2 * vertical] = larger(from_above + veto, IMPOSSIBLE);
        before[i + horizontal] =
            larger(larger(g[FROM_LEFT] + ends, g[FROM_LEFT | GOES_DOWN] + down),
                   larger(g[FROM_LEFT | GOES_RIGHT] + right, IMPOSSIBLE));
        before[i + vertical + horizontal] = IMPOSSIBLE;
        before[i + 2 * vertical + horizontal] =
            larger(g[FROM_LEFT | FROM_ABOVE] + ends, IMPOSSIBLE);
    }
}

static void fill_cell(const relaxation *r, int32_t *before, const int32_t *after,
                      const int32_t *gains, size_t vertical, size_t horizontal) {
    if (r->radix == 2) {
        step_back(before, after, gains, vertical, horizontal);
        return;
    }
    size_t lonely = MAX(vertical / 3, 1); /* the states in which the left cell is not visited */
    for (size_t high = 0; high < horizontal; high += 3 * vertical) {
        step_back_apart(before + high, after + high, gains, lonely, vertical, horizontal, false);
        step_back_apart(before + high + lonely, after + high + lonely, gains, vertical - lonely,
                        vertical, horizontal, true);
    }
}

static void fill_strip(job *job, const relaxation *r, int strip) {
    int width = width_of(r, strip);
    size_t horizontal = r->powers[width];
    int32_t *spare = table_at(r, r->frame.rows, 0), gains[SHAPES];
    for (int row = r->frame.rows - 1; row >= 0 && job_running(job); row--) {
        for (size_t state = 0; state < horizontal; state++)
            spare[state] = spare[state + horizontal] = gain_from_row(r, row + 1, strip, state);
        for (int offset = width - 1, col = strip * r->width + offset; offset >= 0;
             offset--, col--) {
            price_shapes(r, row, col, gains);
            fill_cell(r, table_at(r, row, col),
                      offset + 1 == width ? spare : table_at(r, row, col + 1), gains,
                      r->powers[offset], horizontal);
        }
    }
}

/* The shape in which a best solution of the strip goes on. Updates the state. */
static unsigned follow_cell(const relaxation *r, int row, int col, size_t *state) {
    int strip = col / r->width, offset = col % r->width, width = width_of(r, strip);
    size_t radix = (size_t)r->radix, vertical = r->powers[offset], horizontal = r->powers[width];
    size_t above = *state / vertical % radix, others = *state % horizontal - above * vertical;
    unsigned arriving =
                 (*state >= horizontal ? FROM_LEFT : 0U) | (above == radix - 1 ? FROM_ABOVE : 0U),
             chosen = 0;
    bool would_touch =
        radix == 3 &&
        (above == 1 || (!(arriving & FROM_LEFT) && offset > 0 && *state / (vertical / 3) % 3));
    int32_t gains[SHAPES];
    int64_t best = INT64_MIN;
    price_shapes(r, row, col, gains);
    for (unsigned shape = arriving; shape < (would_touch ? arriving + 1 : SHAPES);
         shape += GOES_DOWN) {
        size_t next =
            others + vertical * ((size_t)(shape & GOES_DOWN ? 1 : 0) + (radix == 3 && shape));
        next += shape & GOES_RIGHT && offset + 1 < width ? horizontal : 0;
        int64_t gain =
            (int64_t)gains[shape] + (offset + 1 < width ? table_at(r, row, col + 1)[next]
                                                        : gain_from_row(r, row + 1, strip, next));
        if (gain > best) {
            best = gain;
            chosen = shape;
            *state = next;
        }
    }
    return chosen;
}

static void count_members(const relaxation *r, int cell, unsigned seen, int *held) {
    const demands *d = r->demands;
    for (int i = d->from[cell]; i < d->from[cell + 1]; i++)
        held[d->occurrences[i].quota] +=
            change_of(d->occurrences[i], 0, shape_in_frame(&r->frame, seen));
}

/* Adds how often the strip's best solution is paid each price. */
static void trace_strip(const relaxation *r, int strip, int *slopes) {
    int width = width_of(r, strip), first = strip * r->width;
    size_t state = 0;
    for (int row = 0; row < r->frame.rows; row++) {
        if (table_at(r, row, first)[state + r->powers[width]] > table_at(r, row, first)[state] &&
            strip > 0) {
            state += r->powers[width];
            slopes[row * r->strips + strip - 1]--;
        }
        unsigned shape = 0;
        for (int col = first; col < first + width; col++) {
            shape = follow_cell(r, row, col, &state);
            slopes[r->frame.rows * r->strips] += is_free_end(r, row, col, shape);
            if (r->demands)
                count_members(r, frame_site(&r->frame, row, col).cell, shape,
                              slopes + r->frame.rows * r->strips + 1);
        }
        slopes[row * r->strips + strip] += (shape & GOES_RIGHT) != 0;
    }
}

/* Fills the tables under the present prices, and returns the bound in units. */
static int64_t evaluate(job *job, const relaxation *r) {
    int64_t bound = initial_payment(r) - (int64_t)*end_price(r) * board_free_ends(r->frame.board);
    for (int strip = 0; strip < r->strips; strip++) {
        fill_strip(job, r, strip);
        bound += gain_from_row(r, 0, strip, 0);
    }
    return bound;
}

/* Polyak's step, whose share of the gap is halved when the bound stalls. Returns whether the prices
 * have changed. */
static bool step_prices(const relaxation *r, int *slopes, int count, double gap, int32_t limit) {
    int first_demand = count - demand_count(r);
    memset(slopes, 0, (size_t)count * sizeof *slopes);
    slopes[first_demand - 1] = -board_free_ends(r->frame.board);
    for (int strip = 0; strip < r->strips; strip++)
        trace_strip(r, strip, slopes);
    for (int i = first_demand; i < count; i++) {
        const quota *q = &r->demands->quotas[i - first_demand];
        int held = slopes[i] + r->demands->held_unvisited[i - first_demand];
        slopes[i] = held - (r->prices[i] > 0 || (r->prices[i] == 0 && held < q->least) ? q->least
                            : r->prices[i] < 0                                         ? q->most
                                               : MIN(held, q->most));
    }
    double norm = 0;
    for (int i = 0; i < count; i++)
        norm += (double)slopes[i] * slopes[i];
    bool has_changed = false;
    for (int i = 0; i < count && norm > 0; i++) {
        int32_t price = (int32_t)MAX(MIN(r->prices[i] - gap / norm * slopes[i], limit), -limit);
        if (i >= first_demand && (int64_t)price * r->prices[i] < 0) /* the slope changes at 0 */
            price = 0;
        has_changed |= price != r->prices[i];
        r->prices[i] = price;
    }
    return has_changed;
}

static int rounds_for(const relaxation *r, int strips) {
    return strips > 1 || demand_count(r)     ? ROUNDS
           : board_free_ends(r->frame.board) ? ROUNDS_FOR_ENDS
                                             : 1;
}

static int64_t find_prices(job *job, const relaxation *r, int64_t known, int32_t limit) {
    int count = r->frame.rows * r->strips + 1 + demand_count(r);
    int *slopes = NEW_ARRAY(job, int, count);
    int32_t *best_prices = NEW_ARRAY(job, int32_t, count);
    int64_t bound = evaluate(job, r), best = bound;
    double share = 1;
    for (int round = 0, idle = 0;
         round < rounds_for(r, r->strips) && bound > known && !job_failed(job) &&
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
static int choose_width(job *job, const relaxation *r, double effort) {
    const frame *frame = &r->frame;
    double cells = (double)frame->rows * frame->cols;
    for (int strips = 1;; strips++) {
        int width = (frame->cols + strips - 1) / strips;
        double entries = cells * 2 * (double)r->powers[MIN(width, WIDEST_TABLED)] * (r->radix - 1);
        double rounds = rounds_for(r, strips);
        if (width <= WIDEST_TABLED &&
            rounds * (entries * NS_PER_ENTRY + cells * NS_PER_CELL) <= effort &&
            (entries + cells * SHAPES) * sizeof(int32_t) < job_memory_left(job) / 4)
            return width;
        if (width <= NARROWEST)
            return 0;
    }
}

bool relaxation_init(job *job, frame frame, const weights *weights, aim aim, const demands *demands,
                     int64_t known, double effort, relaxation *r) {
    int cells = frame.rows * frame.cols;
    *r = (relaxation){frame, weights, aim, .demands = demands && demands->count ? demands : NULL};
    r->radix = board_has(frame.board, FEATURE_APART) ? 3 : 2;
    for (int digit = 0; digit <= WIDEST_TABLED; digit++)
        r->powers[digit] = digit ? r->powers[digit - 1] * (size_t)r->radix : 1;
    r->width = choose_width(job, r, effort);
    if (!r->width)
        return false;
    r->strips = (frame.cols + r->width - 1) / r->width;
    r->gains = job_alloc(job, (size_t)cells, sizeof *r->gains);
    r->tables = NEW_ARRAY(job, int32_t, (size_t)(cells + 1) * table_size(r));
    r->as_digits = NEW_ARRAY(job, unsigned, r->radix == 3 ? 1 << r->width : 1);
    r->prices = NEW_ARRAY(job, int32_t, frame.rows * r->strips + 1 + demand_count(r));
    r->views = NEW_ARRAY(job, strip_view, r->strips);
    if (job_failed(job))
        return false;
    for (unsigned set = 1; r->radix == 3 && set < 1U << r->width; set++)
        r->as_digits[set] = 3 * r->as_digits[set / 2] + set % 2;
    /* Even if every cell were paid three prices and its demands', the sums would keep their
     * headroom. */
    int paid = cells + (r->demands ? r->demands->from[frame.board->size] / 3 : 0);
    int32_t largest = fill_gains(r),
            limit = (int32_t)MIN(8 * (int64_t)largest, (1 << (GAIN_BITS + 1)) / paid);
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
        unsigned left = (unsigned)r->powers[width_of(r, strip)],
                 columns = (1U << width_of(r, strip)) - 1;
        int own_row = row + (col >= first + r->width);
        if (own_row >= r->frame.rows)
            r->views[strip] = (strip_view){.table = &NOTHING_LEFT};
        else if (col < first || own_row > row) /* the step into it is still free */
            r->views[strip] =
                (strip_view){table_at(r, own_row, first), columns, {{0, left}, {0, left}}};
        else
            r->views[strip] = (strip_view){table_at(r, row, col), columns, {{0, 0}, {left, left}}};
    }
}
