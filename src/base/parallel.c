#include "base/parallel.h"

#ifdef GRIDWALK_NO_THREADS

void run_workers(job *job, int threads, worker_fn *work, void *shared) {
    (void)threads;
    struct job own = job_nested(job);
    work(&own, 0, shared);
    job_end(&own);
}

#else

#include <pthread.h>

enum { STACK_BYTES = 1 << 20 }; /* nothing recurses, and the default counts against memory caps */

typedef struct worker {
    pthread_t thread;
    job job;
    int index;
    worker_fn *work;
    void *shared;
} worker;

static void *run_worker(void *argument) {
    worker *self = argument;
    self->work(&self->job, self->index, self->shared);
    job_end(&self->job);
    return NULL;
}

static int start_helpers(worker *helpers, int count) {
    pthread_attr_t attributes;
    if (count == 0 || pthread_attr_init(&attributes) != 0)
        return 0;
    pthread_attr_setstacksize(&attributes, STACK_BYTES);
    int started = 0;
    while (started < count && pthread_create(&helpers[started].thread, &attributes, run_worker,
                                             &helpers[started]) == 0)
        started++;
    pthread_attr_destroy(&attributes);
    return started;
}

void run_workers(job *job, int threads, worker_fn *work, void *shared) {
    int wanted = threads - 1;
    worker *helpers = wanted > 0 ? NEW_ARRAY(job, worker, wanted) : NULL;
    if (job_failed(job) || (wanted > 0 && !helpers))
        return;
    for (int i = 0; i < wanted; i++) {
        helpers[i] =
            (worker){.job = job_nested(job), .index = i + 1, .work = work, .shared = shared};
        helpers[i].job.parent = NULL;
        helpers[i].job.background = true;
    }
    int started = start_helpers(helpers, wanted);
    struct job own = job_nested(job);
    work(&own, 0, shared);
    job_end(&own);
    for (int i = 0; i < started; i++) {
        pthread_join(helpers[i].thread, NULL);
        if (job_failed(&helpers[i].job))
            job_fail_plainly(job, helpers[i].job.status);
    }
    job_release(job, helpers);
}

#endif
