/* Lets a method for the best length also find any path, or prove that there is none. */
#ifndef GW_ENGINES_AIMING_H
#define GW_ENGINES_AIMING_H

#include "engines/engine.h"

/* The request's record, or else `own`, set up for any path. NULL on failure. */
static inline record *record_for(job *job, const board *board, const request *request, aim aim,
                                 record *own) {
    if (request->record)
        return request->record;
    if (!record_init(job, board, aim, own))
        return NULL;
    own->any_will_do = true;
    return own;
}

/* Returns whether the question is answered, and passes on what the answer is. */
static inline bool conclude_record(job *job, const request *request, const record *record) {
    if (!record_is_settled(record) || job_failed(job))
        return false;
    if (record->any_will_do && record->best.steps)
        request->receive(request->user, &record->best);
    else if (record->any_will_do)
        job_fail_plainly(job, GW_NONE);
    return true;
}

/* For a path that is known to be the best. */
static inline void pass_on_best(const request *request, const route *best) {
    if (request->record) {
        record_offer(request->record, best);
        record_limit(request->record, best->steps);
    } else {
        request->receive(request->user, best);
    }
}

#endif
