/* States and their numbers of ways, in the order in which they were first met. */
#ifndef GW_COUNT_SPARSE_TABLE_H
#define GW_COUNT_SPARSE_TABLE_H

#include "count/numbers.h"

typedef struct state_table {
    size_t key_words, limbs;
    limb *entries; /* each is a key and then a number */
    size_t count, capacity;
    uint32_t *slots; /* 1 + an entry's index; twice as many as the capacity */
} state_table;

static inline uint64_t *table_key(const state_table *table, size_t index) {
    return (uint64_t *)(table->entries + index * (table->key_words + table->limbs));
}

static inline limb *table_ways(const state_table *table, size_t index) {
    return table->entries + index * (table->key_words + table->limbs) + table->key_words;
}

bool table_init(job *job, state_table *table, size_t key_words, size_t limbs, size_t expected);
/* The number for a key, or NULL. */
limb *table_find(const state_table *table, const uint64_t *key);
/* The number for a key, which starts at 0; NULL on failure. */
limb *table_insert(job *job, state_table *table, const uint64_t *key);
/* Gives back the memory that only finding and inserting need. */
void table_seal(job *job, state_table *table);
void table_release(job *job, state_table *table);

#endif
