/* The library's only use of threads. */
#ifndef GW_BASE_PARALLEL_H
#define GW_BASE_PARALLEL_H

#include "base/job.h"

typedef void worker_fn(job *job, int index, void *shared);

/* Runs `work` on up to `threads` threads, each with a job of its own, and waits for all. Worker 0
 * always runs; the others are left out if the system refuses them. A worker's failure becomes the
 * job's. */
void run_workers(job *job, int threads, worker_fn *work, void *shared);

#endif
