/* A job's allocations, and the limit on their sum. */
#include <stdio.h>
#include <stdlib.h>
#ifdef __linux__
#include <sys/mman.h>
#endif

#include "base/job.h"
#include "base/machine.h"

enum {
    SURELY_AVAILABLE = 16 << 20, /* below this, asking the system costs more than the work */
    HUGE_PAGE = 2 << 20
};

typedef struct allocation {
    _Alignas(max_align_t) struct allocation *next;
    struct allocation *previous;
    size_t bytes;
} allocation;

static size_t machine_bytes(void) {
    double bytes = machine_memory();
    return (size_t)MIN(MAX(bytes, (double)SURELY_AVAILABLE), (double)(SIZE_MAX / 2));
}

static double memory_limit(gw_context *context) {
    if (context->option[GW_OPTION_MEMORY_LIMIT])
        return (double)MIN(context->option[GW_OPTION_MEMORY_LIMIT], SIZE_MAX / 2);
    if (!atomic_load(&context->machine_bytes))
        atomic_store(&context->machine_bytes, machine_bytes());
    return (double)atomic_load(&context->machine_bytes);
}

static bool fits(gw_context *context, double more) {
    double total = (double)atomic_load(&context->bytes_in_use) + more;
    if (total < SURELY_AVAILABLE && !context->option[GW_OPTION_MEMORY_LIMIT])
        return true;
    return total <= memory_limit(context);
}

double job_memory_left(job *job) {
    return memory_limit(job->context) - (double)atomic_load(&job->context->bytes_in_use);
}

static void describe_bytes(double bytes, char *text, size_t size) {
    static const char *const UNITS[] = {"bytes", "KiB", "MiB", "GiB", "TiB", "PiB", "EiB"};
    size_t unit = 0;
    for (; bytes >= 1000 && unit + 1 < ARRAY_LENGTH(UNITS); unit++)
        bytes /= 1024;
    snprintf(text, size, "%.3g %s", bytes, UNITS[unit]);
}

bool job_afford(job *job, double bytes, const char *advice) {
    if (fits(job->context, bytes))
        return !job_failed(job);
    char needed[32], limit[32];
    bytes += (double)atomic_load(&job->context->bytes_in_use);
    atomic_store(&job->context->counters[COUNTER_NEEDED_BYTES],
                 (uint64_t)MIN(bytes, (double)(INT64_MAX / 2)));
    describe_bytes(bytes, needed, sizeof needed);
    describe_bytes(memory_limit(job->context), limit, sizeof limit);
    return job_fail(job, GW_MEMORY_LIMIT, "this needs about %s of memory and the limit is %s; %s",
                    needed, limit, tr(job, advice));
}

/* Large tables are walked at random, and huge pages spare the address cache. */
static void prefer_huge_pages(void *memory, size_t bytes) {
#ifdef MADV_HUGEPAGE
    size_t skip = (HUGE_PAGE - (uintptr_t)memory % HUGE_PAGE) % HUGE_PAGE;
    if (bytes >= 2 * (size_t)HUGE_PAGE)
        madvise((char *)memory + skip, (bytes - skip) / HUGE_PAGE * HUGE_PAGE, MADV_HUGEPAGE);
#else
    (void)memory, (void)bytes;
#endif
}

static void *attach(job *job, allocation *block, size_t bytes) {
    *block = (allocation){.next = job->allocations, .bytes = bytes};
    if (block->next)
        block->next->previous = block;
    job->allocations = block;
    size_t in_use = atomic_fetch_add(&job->context->bytes_in_use, bytes) + bytes;
    atomic_uint_least64_t *peak = &job->context->counters[COUNTER_PEAK_BYTES];
    if (in_use > atomic_load_explicit(peak, memory_order_relaxed))
        atomic_store_explicit(peak, in_use, memory_order_relaxed);
    return block + 1;
}

static void detach(job *job, allocation *block) {
    if (block->next)
        block->next->previous = block->previous;
    if (block->previous)
        block->previous->next = block->next;
    else
        job->allocations = block->next;
    atomic_fetch_sub(&job->context->bytes_in_use, block->bytes);
}

static bool may_allocate(job *job, double bytes) {
    return job_afford(job, bytes, "it may need still more to finish");
}

static void *out_of_memory(job *job) {
    job_fail(job, GW_MEMORY_LIMIT, "the system ran out of memory");
    return NULL;
}

void *job_alloc(job *job, size_t count, size_t size) {
    if (!may_allocate(job, (double)count * (double)size))
        return NULL;
    allocation *block = calloc(1, sizeof *block + count * size);
    if (!block)
        return out_of_memory(job);
    void *memory = attach(job, block, count * size);
    prefer_huge_pages(memory, count * size);
    return memory;
}

void *job_resize(job *job, void *memory, size_t count, size_t size) {
    if (!memory)
        return job_alloc(job, count, size);
    allocation *block = (allocation *)memory - 1;
    if (!may_allocate(job, (double)count * (double)size - (double)block->bytes))
        return NULL;
    detach(job, block);
    allocation *moved = realloc(block, sizeof *block + count * size);
    if (moved)
        return attach(job, moved, count * size);
    attach(job, block, block->bytes);
    return out_of_memory(job);
}

void job_release(job *job, void *memory) {
    if (!memory)
        return;
    allocation *block = (allocation *)memory - 1;
    detach(job, block);
    free(block);
}

void *job_alloc_result(job *job, size_t count, size_t size) {
    if (!may_allocate(job, (double)count * (double)size))
        return NULL;
    void *memory = calloc(MAX(count, 1), size);
    if (!memory)
        return out_of_memory(job);
    prefer_huge_pages(memory, count * size);
    return memory;
}

gw_status job_end(job *job) {
    size_t freed = 0;
    for (allocation *block = job->allocations, *next; block; block = next) {
        next = block->next;
        freed += block->bytes;
        free(block);
    }
    job->allocations = NULL;
    if (freed)
        atomic_fetch_sub(&job->context->bytes_in_use, freed);
    if (job->parent && !job_failed(job->parent))
        job->parent->status = job->status;
    return job->status;
}
