#include "base/job.h"

#include <stdarg.h>
#include <stdio.h>
#include <string.h>
#include <time.h>

static const double REPORT_INTERVAL = 0.1;

static const struct {
    const char *reason, *message;
} STATUS_TEXT[] = {
    [GW_OK] = {"", ""},
    [GW_NONE] = {"search", N_("a complete search found no path")},
    [GW_WRONG] = {"wrong", N_("the answer is wrong")},
    [GW_END] = {"end", N_("there are no more problems")},
    [GW_BAD_INPUT] = {"bad-input", N_("the input is malformed")},
    [GW_BAD_ARGUMENT] = {"bad-argument", N_("an argument is out of range")},
    [GW_TIME_LIMIT] = {"time-limit", N_("the time limit was reached")},
    [GW_MEMORY_LIMIT] = {"memory-limit", N_("the work needs more memory than it may use")},
    [GW_CANCELLED] = {"interrupted", N_("the work was interrupted")},
    [GW_INTERNAL_ERROR] = {"internal-error", N_("a self-check failed; please report this input")},
};

static double clock_seconds(void) {
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (double)now.tv_sec + (double)now.tv_nsec * 1e-9;
}

job job_begin(gw_context *context) {
    job job = {.context = context, .activity = N_("working"), .done = -1};
    job_recover(&job);
    context->engine = "";
    context->started = clock_seconds();
    context->next_report = context->started + REPORT_INTERVAL;
    for (int i = 0; i < COUNTER_COUNT; i++)
        atomic_store_explicit(&context->counters[i], 0, memory_order_relaxed);
    return job;
}

job job_nested(job *parent) {
    job nested = *parent;
    nested.parent = parent;
    nested.allocations = NULL;
    return nested;
}

void job_recover(job *job) {
    job->status = GW_OK;
    if (job->background)
        return;
    job->context->reason = "";
    job->context->message[0] = '\0';
    job->context->line = job->context->column = 0;
}

bool job_take_none(job *job) {
    if (job->status != GW_NONE)
        return false;
    job_recover(job);
    return true;
}

/* Sets the status, and tells whether the caller should also write the message. */
static bool record(job *job, gw_status status, const char *reason) {
    if (job_failed(job))
        return false;
    job->status = status;
    if (!job->background)
        job->context->reason = reason;
    return !job->background;
}

bool job_fail(job *job, gw_status status, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    if (record(job, status, STATUS_TEXT[status].reason))
        vsnprintf(job->context->message, MESSAGE_SIZE, tr(job, format), arguments);
    va_end(arguments);
    return false;
}

bool job_prove_none(job *job, const char *reason, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    if (record(job, GW_NONE, reason))
        vsnprintf(job->context->message, MESSAGE_SIZE, tr(job, format), arguments);
    va_end(arguments);
    return false;
}

void job_note(job *job, const char *format, ...) {
    char *message = job->context->message;
    size_t used = strlen(message);
    if (job_failed(job) || used + 2 >= MESSAGE_SIZE)
        return;
    used += (size_t)snprintf(message + used, MESSAGE_SIZE - used, "%s", used ? tr(job, "; ") : "");
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(message + used, MESSAGE_SIZE - used, tr(job, format), arguments);
    va_end(arguments);
}

bool job_fail_plainly(job *job, gw_status status) {
    return job_fail(job, status, "%s", tr(job, STATUS_TEXT[status].message));
}

bool job_running(job *job) {
    gw_context *context = job->context;
    if (job_failed(job) || job->ignores_limits)
        return !job_failed(job);
    if (atomic_load_explicit(&context->cancelled, memory_order_relaxed) ||
        (job->abandon && atomic_load_explicit(job->abandon, memory_order_relaxed)))
        return job_fail_plainly(job, GW_CANCELLED);
    uint64_t limit_ms = context->option[GW_OPTION_TIME_LIMIT_MS];
    if (!limit_ms && !context->report)
        return true;
    double now = clock_seconds();
    if (limit_ms && (now - context->started) * 1e3 >= (double)limit_ms)
        return job_fail_plainly(job, GW_TIME_LIMIT);
    if (context->report && !job->background && now >= context->next_report) {
        context->next_report = now + REPORT_INTERVAL;
        context->report(context->report_user, tr(job, job->activity), job->done,
                        now - context->started);
    }
    return true;
}

double job_seconds(const job *job) {
    return clock_seconds() - job->context->started;
}

void job_count(job *job, counter counter, uint64_t amount) {
    atomic_fetch_add_explicit(&job->context->counters[counter], amount, memory_order_relaxed);
}
