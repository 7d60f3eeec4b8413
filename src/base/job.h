/* A job is one piece of work: its memory, its limits and its first failure.
 *
 * Everything that a job allocates is freed when it ends, and its status is sticky. So code may
 * make several allocations, test job_failed once, and return without cleaning up. */
#ifndef GW_BASE_JOB_H
#define GW_BASE_JOB_H

#include <stdio.h>

#include "base/context.h"

/* MinGW's own printf takes C99's formats, where Microsoft's does not. */
#ifdef __MINGW_PRINTF_FORMAT
#define PRINTF_FROM(at, first) __attribute__((format(__MINGW_PRINTF_FORMAT, at, first)))
#else
#define PRINTF_FROM(at, first) __attribute__((format(printf, at, first)))
#endif
#define PRINTF_LIKE(at) PRINTF_FROM(at, (at) + 1)
#define ALWAYS_INLINE inline __attribute__((always_inline))
#define ARRAY_LENGTH(array) (sizeof(array) / sizeof *(array))
#define MIN(a, b) ((a) < (b) ? (a) : (b))
#define MAX(a, b) ((a) > (b) ? (a) : (b))

typedef struct job {
    gw_context *context;
    gw_status status;
    struct job *parent;
    struct allocation *allocations;
    bool background;            /* on another thread, so it leaves the context's report alone */
    bool ignores_limits;        /* by time and cancellation, since its work could not be saved */
    const atomic_bool *abandon; /* set when the result is no longer wanted; may be NULL */
    const char *activity;       /* for progress reports */
    double done;
} job;

/* Starts a public call: clears the report and starts the clock. */
job job_begin(gw_context *context);
/* A scope for scratch memory. Its failure becomes the parent's when it ends. */
job job_nested(job *parent);
/* Frees the job's memory and returns its status. */
gw_status job_end(job *job);

static inline bool job_failed(const job *job) {
    return job->status != GW_OK;
}

static inline uint64_t job_option(const job *job, gw_option option) {
    return job->context->option[option];
}

/* Marks a text for the message catalogue, where it is translated later. */
#define N_(english) english

/* A text in the context's language. */
__attribute__((format_arg(2))) static inline const char *tr(const job *job, const char *english) {
    return gw_translate((gw_language)job_option(job, GW_OPTION_LANGUAGE), english);
}

/* These record the first failure only, and return false for the caller to pass on. Like all
 * functions that take a message, they translate its format but not its arguments. */
bool job_fail(job *job, gw_status status, const char *format, ...) PRINTF_LIKE(3);
bool job_prove_none(job *job, const char *reason, const char *format, ...) PRINTF_LIKE(3);
bool job_fail_plainly(job *job, gw_status status);

/* Adds a remark to the message of a call that has not failed. */
void job_note(job *job, const char *format, ...) PRINTF_LIKE(2);

/* Forgets a failure that the caller has dealt with. */
void job_recover(job *job);
/* Recovers from GW_NONE only, and tells whether it did. */
bool job_take_none(job *job);

/* Checks the clock and for cancellation, and reports progress. False means stop. It costs about
 * as much as a cache miss; long work calls it at least every few milliseconds. */
bool job_running(job *job);

/* job_running on every 4096th turn of a tight loop. */
static inline bool job_running_at(job *job, uint64_t turn) {
    return (turn & 4095) != 4095 || job_running(job);
}

/* Since the public call began. */
double job_seconds(const job *job);

void job_count(job *job, counter counter, uint64_t amount);

/* Zeroed memory, or NULL. */
void *job_alloc(job *job, size_t count, size_t size);
/* Resizes memory of this job, or allocates for NULL. The new part is not zeroed. On failure the
 * old memory stays valid. */
void *job_resize(job *job, void *memory, size_t count, size_t size);
void job_release(job *job, void *memory);
/* Zeroed memory that outlives the job, for free(). */
void *job_alloc_result(job *job, size_t count, size_t size);

#define NEW_ARRAY(job, type, count) ((type *)job_alloc(job, (size_t)(count), sizeof(type)))

/* How many more bytes the memory limit allows. */
double job_memory_left(job *job);
/* Fails with the estimate and the advice unless `bytes` more would fit. */
bool job_afford(job *job, double bytes, const char *advice);

#endif
