#include "base/team.h"

static void unite_alone(const team *team, void *bytes, size_t size) {
    (void)team, (void)bytes, (void)size;
}

const team ALONE = {.size = 1, .unite = unite_alone};

bool team_agrees(const team *team, job *job) {
    uint32_t failures = (uint32_t)job_failed(job) << job->status;
    team->unite(team, &failures, sizeof failures);
    return !failures || job_fail_plainly(job, (gw_status)__builtin_ctz(failures));
}
