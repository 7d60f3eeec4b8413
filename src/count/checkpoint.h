/* A checkpoint is a stream of 64-bit words; docs/counting.md has the format. This reads and writes
 * its head and its checksums, and the engine that it names does the rest. */
#ifndef GW_COUNT_CHECKPOINT_H
#define GW_COUNT_CHECKPOINT_H

#include "count/numbers.h"
#include "instance/board.h"

/* These values are stored. */
typedef enum saver { NOT_SAVED = 0, BY_DENSE_SWEEP = 1, BY_SPARSE_SWEEP = 2 } saver;

typedef struct checkpoint {
    const gw_store *store;
    double interval; /* seconds */
    uint64_t fingerprint;

    count_request request;
    uint64_t board_hash;
    saver resumes; /* whose words wait to be read */
    double due;
    uint64_t sum;
    bool is_whole;        /* so far, of the one being written */
    size_t limbs_to_fold; /* if not 0: its values have so many, and are wanted modulo 2^64 */
} checkpoint;

/* Set the first three fields. Reads the head of the stored checkpoint, if there is one, and fails
 * with GW_BAD_INPUT unless it is of this count. The board may be NULL. */
bool checkpoint_open(job *job, checkpoint *c, count_request request, const board *board);

/* These do nothing once the job has failed, and fail it if the checkpoint is damaged. */
bool checkpoint_read(job *job, checkpoint *c, limb *words, size_t count);
/* Reads a checksum of all before it, and holds `is_plausible` to be true of that. */
bool checkpoint_verify(job *job, checkpoint *c, bool is_plausible);
bool checkpoint_verify_end(job *job, checkpoint *c);

/* `c` may be NULL. */
bool checkpoint_is_due(const job *job, const checkpoint *c);

/* Whether a failure leaves work that is worth saving. */
static inline bool was_interrupted_by_limit(const job *job) {
    return job->status == GW_CANCELLED || job->status == GW_TIME_LIMIT;
}

/* A failure to write is the store's to report. The count goes on. */
void checkpoint_begin(checkpoint *c, saver saver);
void checkpoint_write(checkpoint *c, const limb *words, size_t count);
void checkpoint_write_sum(checkpoint *c);
void checkpoint_end(job *job, checkpoint *c);

#endif
