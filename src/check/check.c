/* Judges an answer: a path by the verifier, and any other claim by answering the question. */
#include "check/check.h"

#include <inttypes.h>
#include <string.h>

#include "format/reader.h"
#include "query/query.h"

static void check_histogram(job *job, const gw_tally *tally, const answer *answer) {
    int64_t steps = 0;
    size_t index = 0;
    for (const char *ways; (ways = gw_tally_length(tally, index, &steps)) != NULL; index++) {
        size_t i =
            index < answer->length_count && answer->lengths[index].steps == steps ? index : 0;
        while (i < answer->length_count && answer->lengths[i].steps != steps)
            i++;
        if (i == answer->length_count || !span_is(answer->lengths[i].ways, ways)) {
            job_fail(job, GW_WRONG, "the count for %" PRId64 " steps should be %s", steps,
                     quote(job, span_of(ways)).text);
            return;
        }
    }
    if (index != answer->length_count)
        job_fail(job, GW_WRONG, "the answer lists a length that no path has");
}

static void check_count(job *job, const gw_problem *problem, const answer *answer) {
    count_request request = {answer->modular, answer->by_length, answer->modulus, answer->up_to};
    gw_tally *tally = count_paths(job, problem, request, NULL);
    if (tally && !span_is(answer->count, gw_tally_total(tally)))
        job_fail(job, GW_WRONG, "the count is %s and should be %s", quote(job, answer->count).text,
                 quote(job, span_of(gw_tally_total(tally))).text);
    else if (tally && answer->by_length)
        check_histogram(job, tally, answer);
    gw_tally_free(tally);
}

static void check_verdict(job *job, const gw_problem *problem, bool claims_path) {
    gw_path *path = find_path(job, problem, NULL);
    char why_not[MESSAGE_SIZE];
    memcpy(why_not, job->context->message, sizeof why_not);
    if (path && !claims_path)
        job_fail(job, GW_WRONG, "the answer is NO, but there is a path: %s",
                 quote(job, span_of(path->moves)).text);
    else if (job_take_none(job) && claims_path)
        job_fail(job, GW_WRONG, "the answer is YES, but %s", why_not);
    gw_path_free(path);
}

bool check_answer(job *job, const gw_problem *problem, gw_reader *answers, answer *answer,
                  findings *findings) {
    scanner in = reader_rest(job, answers);
    bool is_path = false;
    if (!problem) {
        skip_dividers(&in);
        scan_end(&in, "the last answer");
    } else if (problem->rows == 0) {
        /* The contest's answer for an empty castle is an empty line. */
    } else if (!read_answer(&in, problem, answers->format != GW_FORMAT_AUTO, answer)) {
        in.at = in.end;
    } else if (answer->kind == CLAIMS_PATH) {
        is_path = true;
        verify_cells(job, problem, answer->cells, answer->cell_count, findings);
    } else if (answer->kind == CLAIMS_COUNT) {
        check_count(job, problem, answer);
    } else {
        check_verdict(job, problem, answer->kind == CLAIMS_SOME);
    }
    answers->at = (size_t)(in.at - in.text);
    return is_path;
}

gw_status gw_check(gw_context *context, const gw_problem *problem, gw_reader *answers) {
    job job = job_begin(context);
    check_answer(&job, problem, answers, &(answer){0}, &(findings){0});
    return job_end(&job);
}
