#include "count/dense/save.h"

#include <string.h>

typedef enum errand { MEASURE, SAVE, LOAD } errand;

/* Carries one block between its owner and the checkpoint, a buffer at a time. */
typedef struct courier {
    sweep *sweep;
    checkpoint *checkpoint;
    limb *buffer;
    errand errand;
    int owner;
    size_t left;       /* limbs of the block that no buffer has held yet */
    size_t size, used; /* of the buffer */
} courier;

/* Only an exact value's two lowest limbs reach below 2^64. */
static void read_folded(const courier *c) {
    for (size_t i = 0; i < c->size; i++) {
        c->buffer[i] = 0;
        for (size_t place = 0; place < c->checkpoint->limbs_to_fold; place++) {
            limb digit = 0;
            if (!checkpoint_read(c->sweep->job, c->checkpoint, &digit, 1))
                return;
            c->buffer[i] += place < 2 ? digit << place * RADIX_BITS : 0;
        }
    }
}

static void deliver(const courier *c) {
    const team *team = c->sweep->layout->team;
    size_t bytes = c->size * sizeof(limb);
    bool sends = (c->errand == LOAD) == (team->rank == 0);
    bool reads = team->rank == 0 && c->errand == LOAD && job_running(c->sweep->job);
    if (reads && c->checkpoint->limbs_to_fold)
        read_folded(c);
    else if (reads)
        checkpoint_read(c->sweep->job, c->checkpoint, c->buffer, c->size);
    if (c->owner != 0)
        team->trade(team, team->rank ? 0 : c->owner, sends ? c->buffer : NULL, sends ? bytes : 0,
                    sends ? NULL : c->buffer, sends ? 0 : bytes);
    if (team->rank == 0 && c->errand == SAVE)
        checkpoint_write(c->checkpoint, c->buffer, c->size);
}

/* `values` is NULL unless this rank owns them. */
static void carry_limbs(courier *c, limb *values, size_t count) {
    for (size_t done = 0; done < count;) {
        if (c->used == c->size) {
            c->size = MIN(c->left, SAVING_LIMBS);
            c->left -= c->size;
            c->used = 0;
            if (c->errand == LOAD)
                deliver(c);
        }
        size_t taken = MIN(count - done, c->size - c->used);
        if (values && c->errand == LOAD)
            memcpy(values + done, c->buffer + c->used, taken * sizeof(limb));
        else if (values)
            memcpy(c->buffer + c->used, values + done, taken * sizeof(limb));
        done += taken;
        c->used += taken;
        if (c->used == c->size && c->errand == SAVE)
            deliver(c);
    }
}

static void carry_run(courier *c, const turn *at, int layer, uint32_t mask, bool is_full) {
    const sweep *s = c->sweep;
    const layout *l = s->layout;
    if ((is_full && mask >> at->own & 1) || !is_live(l->schedule, at, layer, mask, is_full))
        return;
    size_t count = l->lexicons[layer].words.count[__builtin_popcount(mask)] * sweep_stride(s);
    uint32_t key = is_full ? without_bit(mask, at->own) : mask;
    if (c->errand == MEASURE)
        c->left += count;
    else
        carry_limbs(c, c->owner == l->team->rank ? sweep_run(s, layer, key, is_full) : NULL, count);
}

static void carry_block(courier *c, uint32_t block, errand errand) {
    const sweep *s = c->sweep;
    const schedule *schedule = s->layout->schedule;
    const turn *at = &schedule->turns[s->swept[block] ? s->window.first : s->at];
    c->errand = errand;
    for (int layer = first_layer(at); layer <= last_layer(schedule, at); layer++) {
        uint32_t bits = 0;
        do {
            carry_run(c, at, layer, sweep_outside(s, block) | bits, false);
            carry_run(c, at, layer, sweep_outside(s, block) | bits, true);
            bits = next_subset(bits, columns_of(s->window));
        } while (bits);
    }
}

static void carry_blocks(courier c, errand errand) {
    const layout *l = c.sweep->layout;
    for (uint32_t block = 0; block < l->blocks; block++) {
        c.owner = l->owners[block];
        if (errand == LOAD && l->team->size == 1 && job_failed(c.sweep->job))
            return;
        if (l->team->rank == 0 || l->team->rank == c.owner) {
            carry_block(&c, block, MEASURE);
            carry_block(&c, block, errand);
        }
    }
}

void save_states(sweep *s, checkpoint *c, limb *buffer) {
    const layout *l = s->layout;
    l->team->unite(l->team, s->swept, l->blocks * sizeof *s->swept);
    for (uint32_t block = 0; c && block < l->blocks; block++)
        checkpoint_write(c, &(limb){s->swept[block]}, 1);
    carry_blocks((courier){s, c, .buffer = buffer}, SAVE);
}

bool load_states(sweep *s, checkpoint *c, limb *buffer) {
    const layout *l = s->layout;
    limb is_swept = 0;
    for (uint32_t block = 0; c && block < l->blocks; block++)
        s->swept[block] = checkpoint_read(s->job, c, &is_swept, 1) && is_swept;
    l->team->unite(l->team, s->swept, l->blocks * sizeof *s->swept);
    carry_blocks((courier){s, c, .buffer = buffer}, LOAD);
    if (c)
        checkpoint_verify_end(s->job, c);
    return team_agrees(l->team, s->job);
}
