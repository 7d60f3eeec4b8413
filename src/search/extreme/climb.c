#include "search/extreme/climb.h"

#include "search/portfolio.h"

enum { LONGEST_LEAPS = 1 << 24 }; /* assignments */

/* Asks for a path of `target` steps or better. Returns whether that was decided, and takes its work
 * out of the budget. */
static bool attempt(job *job, int target, uint64_t *budget, record *record) {
    struct job scope = job_nested(job);
    board aimed;
    route found;
    portfolio portfolio = {&scope, &aimed, .seed = 0};
    verdict verdict = UNDECIDED;
    if (board_with_steps(&scope, record->board, MIN(target, record->bound),
                         MAX(target, record->bound), &aimed) &&
        route_init(&scope, &aimed, &found))
        verdict = portfolio_run(&portfolio, *budget, &found);
    *budget -= MIN(*budget, portfolio.spent + (uint64_t)aimed.size);
    if (job_take_none(&scope))
        verdict = EXHAUSTED;
    if (verdict == FOUND && !job_failed(&scope))
        record_offer(record, &found);
    else if (verdict == EXHAUSTED)
        record_limit(record, target - record->aim);
    return job_end(&scope) == GW_OK && verdict != UNDECIDED;
}

/* First by leaps, which double while they succeed and go at most half the way to the bound. */
void climb(job *job, uint64_t budget, record *record) {
    int stride = record->aim * board_length_stride(record->board);
    uint64_t for_leaps = MIN(budget / 3, LONGEST_LEAPS);
    for (int most = 2; for_leaps > 0; most = MIN(2 * most, record->board->size)) {
        int strides = MIN((record->bound - record_target(record)) / stride / 2, most);
        if (strides <= 0 ||
            !attempt(job, record_target(record) + strides * stride, &for_leaps, record))
            break;
    }
    while (budget > 0 && !record_is_settled(record) &&
           attempt(job, record_target(record), &budget, record))
        continue;
}
