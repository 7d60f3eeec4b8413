#include "count/checkpoint.h"

#include <inttypes.h>
#include <string.h>

enum { FORMAT_VERSION = 1 };
enum { MAGIC, VERSION, FINGERPRINT, OPTIONS, MODULUS, UP_TO, BOARD_HASH, SAVER, HEAD_WORDS };

/* Changing any one word changes the result. */
static uint64_t add_to_sum(uint64_t sum, uint64_t word) {
    return mix_bits(sum + word) + 1;
}

/* The states mean nothing on a board that was simplified differently. */
static uint64_t hash_board(const board *board) {
    uint64_t hash = add_to_sum((uint64_t)board->min_steps, (uint64_t)board->max_steps << 32);
    for (int cell = 0; cell < board->size; cell++)
        hash = add_to_sum(hash, (uint64_t)(board->open[cell] << 8 | board->required[cell]));
    return hash;
}

static void compose_head(const checkpoint *c, saver saver, limb head[HEAD_WORDS]) {
    memcpy(&head[MAGIC], "gwcheck\n", sizeof *head);
    head[VERSION] = FORMAT_VERSION;
    head[FINGERPRINT] = c->fingerprint;
    head[OPTIONS] = (limb)c->request.modular | (limb)c->request.by_length << 1;
    head[MODULUS] = c->request.modulus;
    head[UP_TO] = c->request.up_to;
    head[BOARD_HASH] = c->board_hash;
    head[SAVER] = saver;
}

static bool fail_as_damaged(job *job) {
    return job_fail(job, GW_BAD_INPUT, "the checkpoint is damaged or cut short");
}

bool checkpoint_read(job *job, checkpoint *c, limb *words, size_t count) {
    size_t bytes = count * sizeof *words;
    if (job_failed(job) || (bytes && c->store->read(c->store->user, words, bytes) != bytes))
        return fail_as_damaged(job);
    for (size_t i = 0; i < count; i++)
        c->sum = add_to_sum(c->sum, words[i]);
    return true;
}

bool checkpoint_verify(job *job, checkpoint *c, bool is_plausible) {
    limb expected = c->sum, stored = 0;
    return (checkpoint_read(job, c, &stored, 1) && stored == expected && is_plausible) ||
           fail_as_damaged(job);
}

bool checkpoint_verify_end(job *job, checkpoint *c) {
    char beyond = 0;
    bool is_sound = checkpoint_verify(job, c, true) && !c->store->read(c->store->user, &beyond, 1);
    c->resumes = NOT_SAVED;
    c->due = job_seconds(job) + c->interval;
    return is_sound || fail_as_damaged(job);
}

bool checkpoint_open(job *job, checkpoint *c, count_request request, const board *board) {
    limb expected[HEAD_WORDS], head[HEAD_WORDS] = {0};
    c->request = request;
    c->board_hash = board ? hash_board(board) : 0;
    c->due = job_seconds(job) + c->interval;
    if (!c->store->read)
        return true;
    compose_head(c, NOT_SAVED, expected);
    if (!checkpoint_read(job, c, head, VERSION + 1))
        return false;
    if (head[MAGIC] != expected[MAGIC])
        return job_fail(job, GW_BAD_INPUT, "this is no checkpoint of gridwalk's");
    if (head[VERSION] != FORMAT_VERSION)
        return job_fail(job, GW_BAD_INPUT,
                        "the checkpoint has format %" PRIu64 ", and this release reads format %d",
                        (uint64_t)head[VERSION], FORMAT_VERSION);
    if (!checkpoint_read(job, c, head + FINGERPRINT, HEAD_WORDS - FINGERPRINT) ||
        !checkpoint_verify(job, c, head[SAVER] == BY_DENSE_SWEEP || head[SAVER] == BY_SPARSE_SWEEP))
        return false;
    if (head[FINGERPRINT] != expected[FINGERPRINT] || head[BOARD_HASH] != expected[BOARD_HASH])
        return job_fail(job, GW_BAD_INPUT, "the checkpoint is of another problem");
    if (memcmp(head + OPTIONS, expected + OPTIONS, (BOARD_HASH - OPTIONS) * sizeof *head) != 0)
        return job_fail(job, GW_BAD_INPUT,
                        "the checkpoint is of another count of this problem: the modulus, the "
                        "lengths or the cap differ");
    c->resumes = (saver)head[SAVER];
    return true;
}

bool checkpoint_is_due(const job *job, const checkpoint *c) {
    return c && job_seconds(job) >= c->due;
}

void checkpoint_begin(checkpoint *c, saver saver) {
    limb head[HEAD_WORDS];
    compose_head(c, saver, head);
    c->sum = 0;
    c->is_whole = true;
    checkpoint_write(c, head, HEAD_WORDS);
    checkpoint_write_sum(c);
}

void checkpoint_write(checkpoint *c, const limb *words, size_t count) {
    c->is_whole =
        c->is_whole && (!count || c->store->write(c->store->user, words, count * sizeof *words));
    for (size_t i = 0; i < count && c->is_whole; i++)
        c->sum = add_to_sum(c->sum, words[i]);
}

void checkpoint_write_sum(checkpoint *c) {
    checkpoint_write(c, &(limb){c->sum}, 1);
}

void checkpoint_end(job *job, checkpoint *c) {
    checkpoint_write_sum(c);
    c->store->finish(c->store->user, c->is_whole);
    job_count(job, COUNTER_CHECKPOINTS, c->is_whole);
    c->due = job_seconds(job) + c->interval;
}
