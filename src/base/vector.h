/* A growing array of ints in a job's memory. */
#ifndef GW_BASE_VECTOR_H
#define GW_BASE_VECTOR_H

#include "base/job.h"

typedef struct ints {
    int *items;
    int count, capacity;
} ints;

static inline bool ints_reserve(job *job, ints *vector, int extra) {
    if (extra <= vector->capacity - vector->count)
        return true;
    size_t capacity = ((size_t)vector->count + (size_t)extra) * 3 / 2 + 8;
    if (capacity > INT32_MAX / 2)
        return job_fail_plainly(job, GW_MEMORY_LIMIT);
    int *items = job_resize(job, vector->items, capacity, sizeof *items);
    if (!items)
        return false;
    vector->items = items;
    vector->capacity = (int)capacity;
    return true;
}

static inline bool ints_push(job *job, ints *vector, int item) {
    if (!ints_reserve(job, vector, 1))
        return false;
    vector->items[vector->count++] = item;
    return true;
}

#endif
