#include "count/sparse/save.h"

enum { ORIENTATION, INDEX, KEY_WORDS, LIMBS, STATES, POSITION_WORDS };
enum { STATES_AT_ONCE = 1 << 16 };

void save_table(const frontier *f, checkpoint *c, int index, const state_table *table) {
    const limb position[POSITION_WORDS] = {[ORIENTATION] = (limb)frame_orientation(&f->frame),
                                           [INDEX] = (limb)index,
                                           [KEY_WORDS] = table->key_words,
                                           [LIMBS] = table->limbs,
                                           [STATES] = table->count};
    checkpoint_begin(c, BY_SPARSE_SWEEP);
    checkpoint_write(c, position, POSITION_WORDS);
    checkpoint_write_sum(c);
    checkpoint_write(c, table->entries, table->count * (table->key_words + table->limbs));
    checkpoint_end(f->job, c);
}

bool load_table(job *job, frontier *f, const board *board, checkpoint *c, int *index,
                state_table *table) {
    limb position[POSITION_WORDS] = {0};
    if (!checkpoint_read(job, c, position, POSITION_WORDS) ||
        !frontier_init(job, f,
                       frame_turned(frame_of(board), (int)(position[ORIENTATION] % ORIENTATIONS)),
                       c->request.by_length) ||
        !checkpoint_verify(job, c,
                           position[INDEX] < (limb)f->cells &&
                               position[KEY_WORDS] == f->key_words &&
                               position[LIMBS] - 1 < INT32_MAX && position[STATES] <= INT32_MAX))
        return false;
    *table =
        (state_table){f->key_words, (size_t)position[LIMBS], .count = (size_t)position[STATES]};
    size_t words = table->key_words + table->limbs;
    table->entries = job_alloc(job, table->count + 1, words * sizeof(limb));
    for (size_t i = 0; i < table->count && job_running(job); i += STATES_AT_ONCE)
        checkpoint_read(job, c, table->entries + i * words,
                        MIN(table->count - i, STATES_AT_ONCE) * words);
    *index = (int)position[INDEX];
    return checkpoint_verify_end(job, c);
}
