#include "count/sparse/counters.h"

/* A quota while its ticks are laid out. */
typedef struct open_quota {
    int least, most; /* less the members that closed cells settle */
    int size, left;
    field counter;
    struct open_quota *next_spare; /* once it has closed, among those with as many bits */
} open_quota;

enum { MOST_BITS = 32 };

/* Returns the number of ticks, and leaves each cell's in `ticks_from`. */
static int survey_quotas(const frame *frame, open_quota *open, counters *c) {
    const board *board = frame->board;
    int total = 0;
    for (int index = 0; index < board->quota_count; index++) {
        const quota *q = &board->quotas[index];
        int held = 0, size = 0;
        for (const member *m = q->members; m < q->members + q->size; m++) {
            held += !board->open[m->cell] && (m->shapes & UNVISITED_SHAPES);
            size += board->open[m->cell] != 0;
            if (board->open[m->cell])
                c->ticks_from[frame_index(frame, m->cell)]++;
        }
        open[index] = (open_quota){q->least - held, q->most - held, size, .left = size};
        c->is_hopeless |= q->most < held || q->least > held + size;
        total += size;
    }
    return total;
}

static field take_counter(const open_quota *q, open_quota **spares, unsigned *next_bit) {
    int largest = MAX(q->most >= q->size ? q->least : q->most, 1),
        bits = 32 - __builtin_clz((unsigned)largest);
    open_quota *spare = spares[bits];
    if (!spare)
        return add_field(next_bit, largest);
    spares[bits] = spare->next_spare;
    return spare->counter;
}

bool counters_init(job *job, const frame *frame, unsigned *next_bit, counters *c) {
    const board *board = frame->board;
    int cells = frame->rows * frame->cols;
    open_quota *open = NEW_ARRAY(job, open_quota, board->quota_count), *spares[MOST_BITS + 1] = {0};
    *c = (counters){.ticks_from = NEW_ARRAY(job, int, cells + 1)};
    int total = job_failed(job) ? 0 : survey_quotas(frame, open, c);
    int *owners = NEW_ARRAY(job, int, total);
    c->ticks = NEW_ARRAY(job, tick, total);
    if (job_failed(job))
        return false;
    for (int index = 0; index < cells; index++)
        c->ticks_from[index + 1] += c->ticks_from[index];
    for (int index = 0; index < board->quota_count; index++) {
        const quota *q = &board->quotas[index];
        for (const member *m = q->members; m < q->members + q->size; m++) {
            if (!board->open[m->cell])
                continue;
            int place = --c->ticks_from[frame_index(frame, m->cell)];
            c->ticks[place].shapes = m->shapes;
            owners[place] = index;
        }
    }
    for (int place = 0; place < total; place++) {
        open_quota *q = &open[owners[place]];
        if (q->left-- == q->size)
            q->counter = take_counter(q, spares, next_bit);
        c->ticks[place] =
            (tick){q->counter,        c->ticks[place].shapes, q->least - q->left, q->most,
                   q->most - q->left, MAX(q->least, 0),       q->left == 0};
        if (q->left == 0) {
            q->next_spare = spares[__builtin_popcountll(q->counter.mask)];
            spares[__builtin_popcountll(q->counter.mask)] = q;
        }
    }
    job_release(job, owners);
    job_release(job, open);
    return true;
}
