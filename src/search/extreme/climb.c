#include "search/extreme/climb.h"

#include "search/portfolio.h"

enum { LONGEST_LEAPS = 1 << 24 }; /* assignments */

/* Asks for a path of the target value or better. Returns whether that was decided, and takes its
 * work out of the budget. */
static bool attempt(job *job, int64_t target, uint64_t *budget, incumbent *incumbent) {
    struct job scope = job_nested(job);
    board aimed;
    route found;
    portfolio portfolio = {&scope, &aimed, .seed = 0};
    verdict verdict = UNDECIDED;
    if (board_aimed_at(&scope, incumbent, target, &aimed) && route_init(&scope, &aimed, &found))
        verdict = portfolio_run(&portfolio, *budget, &found);
    *budget -= MIN(*budget, portfolio.spent + (uint64_t)aimed.size);
    if (job_take_none(&scope))
        verdict = EXHAUSTED;
    if (verdict == FOUND && !job_failed(&scope))
        incumbent_offer(incumbent, &found);
    else if (verdict == EXHAUSTED)
        incumbent_limit(incumbent, target - incumbent->aim);
    return job_end(&scope) == GW_OK && verdict != UNDECIDED;
}

/* First by leaps, which double while they succeed and go at most half the way to the bound. */
void climb(job *job, uint64_t budget, incumbent *incumbent) {
    int64_t stride = incumbent_target(incumbent) - incumbent->value;
    uint64_t for_leaps = MIN(budget / 3, LONGEST_LEAPS);
    for (int64_t most = 2; for_leaps > 0; most = MIN(2 * most, INT64_MAX / 4)) {
        int64_t strides = MIN((incumbent->bound - incumbent_target(incumbent)) / stride / 2, most);
        if (strides <= 0 ||
            !attempt(job, incumbent_target(incumbent) + strides * stride, &for_leaps, incumbent))
            break;
    }
    while (budget > 0 && !incumbent_is_settled(incumbent) &&
           attempt(job, incumbent_target(incumbent), &budget, incumbent))
        continue;
}
