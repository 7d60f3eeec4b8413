/* The built-in contests, those of a caller, and readers of their inputs. */
#include <stdlib.h>

#include "contest/check.h"
#include "contest/description.h"
#include "contest/fields.h"
#include "contest/input.h"
#include "format/reader.h"
#include "format/sections.h"

static const char *const DESCRIPTIONS[] = {
#include "contests.inc"
};

/* These come first. Their inputs are formats too, whose readers forgive more. */
static const gw_format FORMATS[] = {GW_FORMAT_CASTLE, GW_FORMAT_PAWN, GW_FORMAT_MAZE,
                                    GW_FORMAT_CASTLE};

static gw_contest *built_in(job *job, size_t index) {
    gw_contest *contest = read_description(job, DESCRIPTIONS[index], strlen(DESCRIPTIONS[index]));
    if (contest && index < ARRAY_LENGTH(FORMATS))
        contest->about.format = FORMATS[index];
    return contest;
}

gw_status gw_contest_at(gw_context *context, size_t index, gw_contest **contest) {
    job job = job_begin(context);
    *contest = index < ARRAY_LENGTH(DESCRIPTIONS) ? built_in(&job, index) : NULL;
    if (!*contest)
        job_fail_plainly(&job, GW_END);
    return job_end(&job);
}

static const char *find_line(const gw_contest *contest, const char *keyword) {
    for (scanner in = description_of(NULL, contest); scan_more(&in);) {
        scanner line = scan_line(&in);
        if (span_is(peek_word(&line), keyword))
            return line.at;
    }
    return contest->text;
}

/* It is the one test of the rule lines, and of the answer lines if there are any. */
static void try_sample(job *job, const gw_contest *contest) {
    span sample = span_of(contest->about.sample), answer = span_of(contest->about.answer);
    input from = {{job, sample.begin, sample.begin, sample.end}, contest, .is_strict = false};
    scanner output = {job, answer.begin, answer.begin, answer.end};
    scanner description = description_of(job, contest);
    const rule_line *blamed = NULL;
    for (test_case c; !job_failed(job) && read_case(&from, &c);) {
        gw_problem *problem = problem_of_case(&from.in, contest, &c, &blamed);
        if (problem && shows_moves(contest) && !problem_has_start(problem)) {
            scan_fail(&description, find_line(contest, "output"), "{moves} needs a fixed start");
            gw_problem_free(problem);
            return;
        }
        if (problem && span_length(answer))
            check_output(&output, contest, problem, (size_t)from.cases_read);
        gw_problem_free(problem);
    }
    if (!job_failed(job) && check_rest(&from))
        check_output_ends(output);
    bool is_in_answer = job->status == GW_WRONG || job->status == GW_NONE;
    if (job->status != GW_BAD_INPUT && !is_in_answer)
        return;
    char cause[MESSAGE_SIZE];
    memcpy(cause, job->context->message, sizeof cause);
    job_recover(job);
    scan_fail(&description,
              blamed ? blamed->text.begin : find_line(contest, is_in_answer ? "answer" : "sample"),
              is_in_answer ? N_("the sample's answer is wrong: %s") : N_("in the sample: %s"),
              cause);
}

gw_status gw_contest_new(gw_context *context, const void *bytes, size_t size,
                         gw_contest **contest) {
    job job = job_begin(context);
    *contest = read_description(&job, bytes, size);
    if (*contest)
        try_sample(&job, *contest);
    if (job_failed(&job)) {
        free(*contest);
        *contest = NULL;
    }
    return job_end(&job);
}

void gw_contest_free(gw_contest *contest) {
    free(contest);
}

const gw_contest_info *gw_describe_contest(const gw_contest *contest) {
    return &contest->about;
}

static gw_problem *read_next_case(scanner *in, gw_reader *reader) {
    const gw_contest *contest = reader->layout;
    input from = {*in, contest, false, reader->cases_read, .cases_given = reader->cases_given};
    test_case c;
    gw_problem *problem = read_case(&from, &c) ? problem_of_case(in, contest, &c, NULL) : NULL;
    if (!job_failed(in->job) && contest->cases <= COUNTED_CASES)
        check_rest(&from);
    bool goes_on = from.cases_read < from.cases_given;
    reader->cases_read = goes_on ? from.cases_read : 0;
    reader->cases_given = goes_on ? from.cases_given : 0;
    *in = from.in;
    return problem;
}

gw_status gw_contest_reader(gw_context *context, const gw_contest *contest, const void *bytes,
                            size_t size, gw_reader **reader) {
    gw_format format = contest->about.format;
    gw_status status =
        gw_reader_new(context, bytes, size, format ? format : GW_FORMAT_GRID, reader);
    if (*reader && !format) {
        (*reader)->layout = contest;
        (*reader)->read_by_layout = read_next_case;
    }
    return status;
}

/* The first section of a text, with single spaces and no blank lines. */
static void put_tidily(buffer *out, const void *bytes, size_t size) {
    job *job = out->job;
    char *text = NEW_ARRAY(job, char, decoded_size_bound(bytes, size) + 1);
    if (!text)
        return;
    scanner in = {job, text, text, text + decode_text(bytes, size, text)};
    erase_comments(text, span_length(rest_of(in)));
    if (!find_section(&in, &(const char *){NULL}, &(gw_format){GW_FORMAT_GRID}))
        return;
    while (scan_more(&in)) {
        for (scanner line = scan_line(&in); scan_more(&line);) {
            span word = scan_word(&line);
            buffer_append(out, word.begin, span_length(word));
            buffer_put(out, scan_more(&line) ? " " : "\n");
        }
    }
}

static bool fits(job *job, const gw_contest *contest, span text) {
    struct job scope = job_nested(job);
    input from = {{&scope, text.begin, text.begin, text.end}, contest, .is_strict = true};
    for (test_case c; read_case(&from, &c);)
        gw_problem_free(problem_of_case(&from.in, contest, &c, NULL));
    bool fits = !job_failed(&scope) && check_rest(&from);
    if (scope.status == GW_BAD_INPUT)
        job_recover(&scope);
    job_end(&scope);
    return fits;
}

gw_status gw_fitting_contests(gw_context *context, const void *bytes, size_t size, char **names) {
    job job = job_begin(context);
    buffer text = {.job = &job}, found = {.job = &job};
    if (size <= GW_MAX_INPUT_BYTES)
        put_tidily(&text, bytes, size);
    if (job.status == GW_BAD_INPUT)
        job_recover(&job);
    for (size_t i = ARRAY_LENGTH(FORMATS); i < ARRAY_LENGTH(DESCRIPTIONS) && text.length; i++) {
        gw_contest *contest = built_in(&job, i);
        if (contest && fits(&job, contest, (span){text.bytes, text.bytes + text.length}))
            buffer_printf(&found, "%s%s", found.length ? " " : "", contest->about.name);
        free(contest);
    }
    *names = buffer_result(&found);
    return job_end(&job);
}
