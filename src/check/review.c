/* Shows a checked answer on its board, in the form of a hint. */
#include "check/check.h"
#include "puzzle/draft.h"

static void add_answer(draft *hint, const gw_problem *problem, const answer *answer) {
    for (size_t i = 0; i < answer->cell_count; i++) {
        gw_cell cell = answer->cells[i], last = answer->cells[i ? i - 1 : 0];
        if (!problem_contains(problem, cell))
            continue;
        int direction = problem_contains(problem, last) ? direction_between(last, cell) : -1;
        draft_add_mark(hint, direction < 0 ? (mark){cell, MARK_VISIT}
                                           : step_mark(GW_LINK, last, direction));
    }
}

gw_status gw_review(gw_context *context, const gw_problem *problem, gw_reader *answers,
                    gw_hint_fn *receive, void *user) {
    job job = job_begin(context);
    answer answer;
    findings findings = {0};
    if (check_answer(&job, problem, answers, &answer, &findings) &&
        (job.status == GW_OK || job.status == GW_WRONG)) {
        /* A job that has failed allocates nothing, so the verdict waits. */
        gw_status verdict = job.status;
        job.status = GW_OK;
        draft hint;
        draft_begin(&job, verdict == GW_OK ? "right" : "wrong", problem, &hint);
        buffer_put(&hint.explanation, context->message);
        add_answer(&hint, problem, &answer);
        draft_add_findings(&hint, problem, findings);
        if (!job_failed(&job)) {
            receive(user, draft_finish(&hint));
            job.status = verdict;
        }
    }
    return job_end(&job);
}
