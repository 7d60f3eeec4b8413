/* Lets a method for the best length also find any path, or prove that there is none. */
#ifndef GW_ENGINES_AIMING_H
#define GW_ENGINES_AIMING_H

#include "engines/engine.h"

/* The request's incumbent, or else `own`, set up for any path. NULL on failure. */
static inline incumbent *incumbent_for(job *job, const board *board, const request *request,
                                       aim aim, incumbent *own) {
    if (request->incumbent)
        return request->incumbent;
    if (!incumbent_init(job, board, &PATH_LENGTH, aim, own))
        return NULL;
    own->any_will_do = true;
    return own;
}

/* Returns whether the question is answered, and passes on what the answer is. */
static inline bool conclude_incumbent(job *job, const request *request,
                                      const incumbent *incumbent) {
    if (!incumbent_is_settled(incumbent) || job_failed(job))
        return false;
    if (incumbent->any_will_do && incumbent->best.steps)
        request->receive(request->user, &incumbent->best);
    else if (incumbent->any_will_do)
        job_fail_plainly(job, GW_NONE);
    return true;
}

/* For a path that is known to be the best. */
static inline void pass_on_best(const request *request, const route *best) {
    if (request->incumbent) {
        incumbent_offer(request->incumbent, best);
        incumbent_limit(request->incumbent, best->steps);
    } else {
        request->receive(request->user, best);
    }
}

#endif
