/* Processes that share one count, each known by its rank. Rank 0 leads, and the others serve it.
 * A team that loses a member must end them all. */
#ifndef GW_BASE_TEAM_H
#define GW_BASE_TEAM_H

#include "base/job.h"

typedef struct team {
    int rank, size;
    /* The peer makes the same call, with the sizes the other way round. Either may be 0. */
    void (*trade)(const struct team *team, int peer, const void *out, size_t out_size, void *in,
                  size_t in_size);
    /* All call this, and each gets the bitwise or of everyone's bytes. */
    void (*unite)(const struct team *team, void *bytes, size_t size);
} team;

extern const team ALONE;

static inline const team *team_of(const job *job) {
    return job->context->team && !job->background ? job->context->team : &ALONE;
}

/* All call this. If any rank's job has failed, then all have afterwards, and it returns false. */
bool team_agrees(const team *team, job *job);

#endif
