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
bool table_resize(job *job, state_table *table, size_t capacity);

static inline size_t home_slot(const state_table *table, const uint64_t *key) {
    uint64_t hash = key[0] * 0x9e3779b97f4a7c15U;
    for (size_t i = 1; i < table->key_words; i++)
        hash = ((hash ^ hash >> 32) + key[i]) * 0x9e3779b97f4a7c15U;
    hash = (hash ^ hash >> 32) * 0xbf58476d1ce4e5b9U;
    return (hash >> 32) * 2 * table->capacity >> 32;
}

static inline uint32_t *slot_of(const state_table *table, const uint64_t *key) {
    size_t slots = 2 * table->capacity, slot = home_slot(table, key);
    for (; table->slots[slot]; slot = slot + 1 < slots ? slot + 1 : 0) {
        const uint64_t *other = table_key(table, table->slots[slot] - 1);
        uint64_t difference = other[0] ^ key[0];
        for (size_t i = 1; i < table->key_words; i++)
            difference |= other[i] ^ key[i];
        if (!difference)
            break;
    }
    return &table->slots[slot];
}

/* The number for a key, which starts at 0; NULL on failure. */
static inline limb *table_insert(job *job, state_table *table, const uint64_t *key) {
    size_t key_words = table->key_words;
    if (table->count == table->capacity && !table_resize(job, table, table->capacity * 3 / 2))
        return NULL;
    assert(table->key_words == key_words);
    uint32_t *slot = slot_of(table, key);
    if (!*slot) {
        uint64_t *entry = table_key(table, table->count);
        for (size_t i = 0; i < key_words + table->limbs; i++)
            entry[i] = i < key_words ? key[i] : 0;
        *slot = (uint32_t)++table->count;
    }
    return table_ways(table, *slot - 1);
}

/* How many limbs the numbers of the next table need. */
size_t limbs_after(const state_table *table);

/* Gives back the memory that only finding and inserting need. */
void table_seal(job *job, state_table *table);
void table_release(job *job, state_table *table);

#endif
