/* A priority queue for keys that never fall below the last one taken, as in Dijkstra's method: the
 * radix heap of Ahuja, Mehlhorn, Orlin and Tarjan. An entry lies in the bucket of the highest bit
 * in which its key differs from that last one. Begin with all zeros. */
#ifndef GW_BASE_RADIX_HEAP_H
#define GW_BASE_RADIX_HEAP_H

#include "base/job.h"

typedef struct radix_entry {
    uint64_t key;
    int item;
} radix_entry;

typedef struct radix_heap {
    struct radix_bucket {
        radix_entry *entries;
        size_t count, capacity;
    } buckets[64];
    uint64_t last, filled; /* the second has a bit for each bucket with entries */
} radix_heap;

/* The key is below 2^63. */
static inline void radix_push(job *job, radix_heap *heap, uint64_t key, int item) {
    int index = 63 - __builtin_clzll((key ^ heap->last) << 1 | 1);
    struct radix_bucket *bucket = &heap->buckets[index];
    if (bucket->count == bucket->capacity) {
        radix_entry *larger =
            job_resize(job, bucket->entries, 2 * bucket->count + 16, sizeof *larger);
        if (!larger)
            return;
        *bucket = (struct radix_bucket){larger, bucket->count, 2 * bucket->count + 16};
    }
    bucket->entries[bucket->count++] = (radix_entry){key, item};
    heap->filled |= (uint64_t)1 << index;
}

/* False if it is empty, or the job has failed. */
static inline bool radix_pop(job *job, radix_heap *heap, radix_entry *least) {
    if (heap->filled && !(heap->filled & 1)) {
        struct radix_bucket *bucket = &heap->buckets[__builtin_ctzll(heap->filled)];
        heap->filled &= heap->filled - 1;
        heap->last = UINT64_MAX;
        for (size_t i = 0; i < bucket->count; i++)
            heap->last = MIN(heap->last, bucket->entries[i].key);
        for (size_t i = 0; i < bucket->count; i++)
            radix_push(job, heap, bucket->entries[i].key, bucket->entries[i].item);
        bucket->count = 0;
    }
    if (!heap->filled || job_failed(job))
        return false;
    *least = heap->buckets[0].entries[--heap->buckets[0].count];
    heap->filled -= heap->buckets[0].count == 0;
    return true;
}

#endif
