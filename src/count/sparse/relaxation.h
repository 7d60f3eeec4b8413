/* How much a sweep can still gain from each of its states, at most.
 *
 * It allows loops beside the path, so that a state is only which plugs are there, and a table holds
 * them all. Where the path keeps apart, a column's digit also says whether its last cell is
 * visited. A wide board is cut into strips of columns, each with its own tables. Lagrangian
 * relaxation makes the strips agree: each step between two strips has a price, and so have a free
 * end and, if they are given, the board's demands. Any prices give a true bound, and subgradient
 * steps find good ones. */
#ifndef GW_COUNT_SPARSE_RELAXATION_H
#define GW_COUNT_SPARSE_RELAXATION_H

#include "count/frame.h"
#include "instance/demands.h"
#include "instance/incumbent.h"

/* A shape as the sweep sees it. */
enum { FROM_LEFT = 1, FROM_ABOVE = 2, GOES_DOWN = 4, GOES_RIGHT = 8 };

enum { WIDEST_GUIDED = 62, WIDEST_TABLED = 16 }; /* columns */
enum { IMPOSSIBLE = -(1 << 30) };                /* a gain */

/* A strip's table at the sweep's place. */
typedef struct strip_view {
    const int32_t *table;
    unsigned columns;        /* a mask of its width */
    unsigned left_bit[2][2]; /* by the sweep's plug from the left: what the strip's own may be */
} strip_view;

/* A gain is a weight times the aim. Tables hold gains in units of 2^-shift, rounded up. */
typedef struct relaxation {
    frame frame;
    const weights *weights;
    aim aim;
    const demands *demands;
    int shift;
    int radix;                        /* of the digits: 2, or 3 to keep apart */
    size_t powers[WIDEST_TABLED + 1]; /* of that */
    unsigned *as_digits;              /* by a set of a strip's columns: a 1 for each */
    int width, strips;                /* all strips but the last have that width */
    int32_t (*gains)[SHAPES];         /* by cell of the sweep, without prices */
    int32_t *tables; /* by cell, and by the plugs before it: the most that its strip can gain */
    int32_t *prices; /* by row and strip, of the step out of it; of a free end; by demand */
    int64_t bound;   /* no path has a better weight */

    strip_view *views; /* these four are of the sweep's place */
    int col;
    int32_t entry_price, end_price;
} relaxation;

/* `known` is a weight that the bound will not pass; it sets the length of the steps. False without
 * failing if `effort` or the memory is too little. The demands may be NULL. */
bool relaxation_init(job *job, frame frame, const weights *weights, aim aim, const demands *demands,
                     int64_t known, double effort, relaxation *r);

/* What the demands' prices pay a path, in units: before its first cell, and for a cell's shape on
 * the board. No solution is paid less than 0 in all. */
int64_t initial_payment(const relaxation *r);
int32_t shape_payment(const relaxation *r, int cell, unsigned shape);

/* Makes best_in_reach speak of the states before this cell of the sweep. */
void relaxation_move_to(relaxation *r, int row, int col);

/* A bit for each plug that is there. */
static inline uint64_t occupied(uint64_t plugs) {
    uint64_t bits = (plugs | plugs >> 1) & 0x5555555555555555U;
    bits = (bits | bits >> 1) & 0x3333333333333333U;
    bits = (bits | bits >> 2) & 0x0f0f0f0f0f0f0f0fU;
    bits = (bits | bits >> 4) & 0x00ff00ff00ff00ffU;
    bits = (bits | bits >> 8) & 0x0000ffff0000ffffU;
    return (bits | bits >> 16) & 0xffffffffU;
}

static inline int64_t unscaled(int64_t units, int shift) {
    return shift >= 0 ? units >> shift : units * ((int64_t)1 << -shift);
}

/* A state of the sweep, as a relaxation sees it. */
typedef struct standpoint {
    const uint64_t *plugs;
    uint64_t visited;        /* by column, where the path keeps apart: whether its last cell is */
    int free_ends;           /* still to place */
    int64_t weight, payment; /* so far */
} standpoint;

/* The best weight of a path that goes on from there. For up to WIDEST_GUIDED columns. */
static inline int64_t best_in_reach(const relaxation *r, standpoint at) {
    uint64_t bits = occupied(at.plugs[0]) | (r->frame.cols >= 32 ? occupied(at.plugs[1]) << 32 : 0);
    uint64_t columns = (bits & (((uint64_t)1 << r->col) - 1)) | bits >> (r->col + 1) << r->col;
    unsigned from_left = bits >> r->col & 1;
    int64_t units = (int64_t)from_left * r->entry_price - (int64_t)r->end_price * at.free_ends;
    for (const strip_view *s = r->views; s < r->views + r->strips;
         s++, columns >>= r->width, at.visited >>= r->width) {
        const int32_t *own = s->table + (r->radix == 2 ? columns & s->columns
                                                       : r->as_digits[columns & s->columns] +
                                                             r->as_digits[at.visited & s->columns]);
        units += MAX(own[s->left_bit[from_left][0]], own[s->left_bit[from_left][1]]);
    }
    return at.weight + r->aim * unscaled(MAX(units + at.payment, IMPOSSIBLE / 16), r->shift);
}

/* The board's shape. */
static inline unsigned shape_in_frame(const frame *frame, unsigned seen) {
    return (seen & FROM_LEFT ? 1U << opposite(frame->right) : 0) |
           (seen & FROM_ABOVE ? 1U << opposite(frame->down) : 0) |
           (seen & GOES_DOWN ? 1U << frame->down : 0) |
           (seen & GOES_RIGHT ? 1U << frame->right : 0);
}

#endif
