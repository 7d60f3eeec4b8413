/* Reads the text that describes a contest. */
#ifndef GW_CONTEST_DESCRIPTION_H
#define GW_CONTEST_DESCRIPTION_H

#include "contest/contest.h"

/* For gw_contest_free; NULL on failure. Rule lines are only checked once they meet a test. */
gw_contest *read_description(job *job, const void *bytes, size_t size);

/* Over the whole description, for messages. */
static inline scanner description_of(job *job, const gw_contest *contest) {
    return (scanner){job, contest->text, contest->text, contest->text + strlen(contest->text)};
}

#endif
