#include "count/dense/transpose.h"

#include <string.h>

enum { PARCEL_LIMBS = 1 << 16, PARCEL_PIECES = 1 << 12 };

/* Pieces of tiles that wait to be traded for the peer's, which are as long. */
typedef struct parcel {
    const team *team;
    int peer;
    size_t size, count;
    struct piece {
        limb *values;
        size_t size;
    } pieces[PARCEL_PIECES];
    limb out[PARCEL_LIMBS], in[PARCEL_LIMBS];
} parcel;

static void trade_parcel(parcel *p) {
    size_t bytes = p->size * sizeof(limb);
    for (size_t i = 0, at = 0; i < p->count; at += p->pieces[i++].size)
        memcpy(p->out + at, p->pieces[i].values, p->pieces[i].size * sizeof(limb));
    p->team->trade(p->team, p->peer, p->out, bytes, p->in, bytes);
    for (size_t i = 0, at = 0; i < p->count; at += p->pieces[i++].size)
        memcpy(p->pieces[i].values, p->in + at, p->pieces[i].size * sizeof(limb));
    p->size = p->count = 0;
}

static void add_to_parcel(parcel *p, limb *values, size_t size) {
    while (size > 0) {
        size_t taken = MIN(size, PARCEL_LIMBS - p->size);
        p->pieces[p->count++] = (struct piece){values, taken};
        p->size += taken;
        values += taken;
        size -= taken;
        if (p->size == PARCEL_LIMBS || p->count == PARCEL_PIECES)
            trade_parcel(p);
    }
}

static void swap_limbs(limb *restrict a, limb *restrict b, size_t count) {
    for (size_t i = 0; i < count; i++) {
        limb value = a[i];
        a[i] = b[i];
        b[i] = value;
    }
}

/* Both ranks go through the pairs of tiles in the same order. Returns the limbs sent. */
static uint64_t trade_tiles(const sweep *s, int layer, parcel *p) {
    const layout *l = s->layout;
    int rank = l->team->rank, lower = MIN(rank, p->peer), higher = MAX(rank, p->peer);
    size_t stride = sweep_stride(s);
    uint64_t sent = 0;
    for (uint32_t a = 0; a < l->blocks; a++) {
        for (uint32_t b = 0; b < l->blocks && l->owners[a] == lower; b++) {
            if (l->owners[b] != higher)
                continue;
            uint32_t row = rank == lower ? a : b, column = rank == lower ? b : a;
            limb *tile = s->values[layer] + tile_offset(l, layer, row, column) * stride;
            size_t size = tile_size(l, layer, a, b) * stride;
            if (lower != higher) {
                add_to_parcel(p, tile, size);
                sent += size;
            } else if (a < b) {
                swap_limbs(tile, s->values[layer] + tile_offset(l, layer, b, a) * stride, size);
            }
        }
    }
    if (p->count)
        trade_parcel(p);
    return sent;
}

/* In each round the ranks pair off, and those that are left meet themselves. */
bool transpose_tiles(sweep *s) {
    const team *team = s->layout->team;
    parcel *p = NEW_ARRAY(s->job, parcel, 1);
    if (!team_agrees(team, s->job) || !p)
        return false;
    p->team = team;
    for (int round = 0; round < team->size; round++) {
        p->peer = (round + team->size - team->rank) % team->size;
        for (int layer = 0; layer < LAYERS; layer++)
            if (s->values[layer])
                job_count(s->job, COUNTER_SENT_BYTES, trade_tiles(s, layer, p) * sizeof(limb));
    }
    job_release(s->job, p);
    s->is_transposed = !s->is_transposed;
    return true;
}
