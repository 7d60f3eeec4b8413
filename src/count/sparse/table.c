#include "count/sparse/table.h"

bool table_resize(job *job, state_table *table, size_t capacity) {
    if (capacity > INT32_MAX)
        return job_fail(job, GW_MEMORY_LIMIT, "the sweep has more states than it can number");
    job_release(job, table->slots);
    table->slots = NEW_ARRAY(job, uint32_t, 2 * capacity);
    limb *entries =
        job_resize(job, table->entries, capacity, (table->key_words + table->limbs) * sizeof(limb));
    if (!entries || !table->slots)
        return false;
    table->entries = entries;
    table->capacity = capacity;
    for (size_t i = 0; i < table->count && job_running_at(job, i); i++) {
        size_t slot = home_slot(table, table_key(table, i));
        while (table->slots[slot]) /* the keys all differ, so none is compared */
            slot = slot + 1 < 2 * capacity ? slot + 1 : 0;
        table->slots[slot] = (uint32_t)i + 1;
    }
    return !job_failed(job);
}

bool table_init(job *job, state_table *table, size_t key_words, size_t limbs, size_t expected) {
    *table = (state_table){.key_words = key_words, .limbs = limbs};
    return table_resize(job, table, expected + 8);
}

limb *table_find(const state_table *table, const uint64_t *key) {
    uint32_t entry = *slot_of(table, key);
    return entry ? table_ways(table, entry - 1) : NULL;
}

void table_seal(job *job, state_table *table) {
    job_release(job, table->slots);
    table->slots = NULL;
    limb *entries = job_resize(job, table->entries, table->count + 1,
                               (table->key_words + table->limbs) * sizeof(limb));
    if (entries)
        table->entries = entries;
}

void table_release(job *job, state_table *table) {
    job_release(job, table->slots);
    job_release(job, table->entries);
    *table = (state_table){0};
}

/* A state has far fewer than 2^24 predecessors, so that much headroom rules out an overflow. */
size_t limbs_after(const state_table *table) {
    enum { HEADROOM_BITS = 24 };
    limb top = 0;
    for (size_t i = 0; i < table->count; i++)
        top |= table_ways(table, i)[table->limbs - 1];
    return table->limbs + (top >> (LIMB_BITS - HEADROOM_BITS) != 0);
}
