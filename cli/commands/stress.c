/* Runs a program on legal tests from small to large, and shrinks the first that it fails. */
#include <stdlib.h>
#include <string.h>

#include "commands/commands.h"
#include "contest/advice.h"
#include "contest/folder.h"
#include "contest/judge.h"
#include "contest/tests.h"

enum { DEFAULT_TESTS = 400, SHOWN_BYTES = 1000, SHOWN_BOARDS = 3 };
static const double DEFAULT_SECONDS = 4, SHRINKING_SECONDS = 6;
static const double GROWING_SHARE = 0.7; /* of the tests; the rest have the largest size */

/* Takes any smaller test that fails in the same way, until a whole round finds none. */
static void shrink(tester *t, trial *failing) {
    session *s = t->session;
    double deadline = clock_seconds() + SHRINKING_SECONDS;
    bool shrunk = false;
    for (uint64_t way = 0; !t->trouble && clock_seconds() < deadline && !was_interrupted();) {
        char *text = NULL;
        gw_status status = gw_contest_shrink(s->context, s->contest, failing->input.bytes,
                                             failing->input.size, &way, &text);
        draft smaller = {0};
        draft_put(&smaller, text ? text : "");
        gw_text_free(text);
        if (status != GW_OK || !draft_close(&smaller)) {
            free(smaller.text.bytes);
            if (status != GW_END || !shrunk)
                return;
            way = 0;
            shrunk = false;
            continue;
        }
        trial attempt = try_input(t, smaller.text);
        bool fails_alike = attempt.outcome == failing->outcome;
        trial_free(fails_alike ? failing : &attempt);
        *failing = fails_alike ? attempt : *failing;
        shrunk |= fails_alike;
        way += !fails_alike;
    }
}

static void put_section(const char *title, blob text) {
    size_t shown = text.size < SHOWN_BYTES ? text.size : SHOWN_BYTES;
    printf("\n%s:\n%s", tr(title), shown ? "" : tr("(nothing)\n"));
    for (size_t at = 0, length; at < shown; at += length + 1) {
        const char *end = memchr(text.bytes + at, '\n', shown - at);
        length = end ? (size_t)(end - text.bytes) - at : shown - at;
        put_escaped(stdout, text.bytes + at, length);
        putchar('\n');
    }
    fputs(shown < text.size ? "...\n" : "", stdout);
}

static void put_boards(session *s, blob input) {
    gw_reader *reader = NULL;
    gw_problem *problem = NULL;
    const gw_contest_info *about = gw_describe_contest(s->contest);
    open_test(s->context, s->contest, s->format, input, &reader);
    for (int i = 0; reader && i < SHOWN_BOARDS && gw_read(s->context, reader, &problem) == GW_OK;
         i++) {
        gw_path *path = NULL;
        if (fits_terminal(problem)) {
            if (about->has_aim)
                gw_optimise(s->context, problem, about->aim, &path, &(int64_t){0});
            else if (gw_problem_moves(problem) != GW_MONOTONE)
                gw_solve(s->context, problem, NULL, &path);
            putchar('\n');
            put_picture(s, problem, path);
        }
        gw_path_free(path);
        gw_problem_free(problem);
    }
    gw_reader_free(reader);
}

static void report(session *s, const trial *failing) {
    blob expected = {0};
    answer_test(s->context, s->contest, s->format, failing->input, &expected);
    if (s->json) {
        begin_json(s, "failed");
        add_json(s, "reason", outcome_key(failing->outcome));
        add_json(s, "message", failing->message);
        add_json(s, "input", failing->input.bytes);
        add_json(s, "expected", expected.bytes ? expected.bytes : "");
        gw_record_text(s->record, "output", failing->run.output.bytes, failing->run.output.size);
        end_json(s);
    } else {
        printf(tr("%s on test %zu: %s\n"), outcome_words(failing->outcome), s->number,
               failing->message);
        put_section(N_("smallest failing input"), failing->input);
        put_section(N_("expected output"), expected);
        put_section(N_("actual output"), failing->run.output);
        if (failing->run.errors.size > 0)
            put_section(N_("standard error"), failing->run.errors);
        put_boards(s, failing->input);
    }
    free(expected.bytes);
}

/* Takes over the input. Returns the exit code so far. */
static int run_test(tester *t, gw_status made, blob input) {
    session *s = t->session;
    if (made != GW_OK) {
        free(input.bytes);
        return complain_of_problem(s, made);
    }
    trial trial = try_input(t, input);
    bool failed = trial.outcome != PASSED && trial.outcome != TROUBLE;
    if (failed) {
        shrink(t, &trial);
        gw_cancel(s->context, false); /* the failure stands, even if its shrinking was cut short */
        report(s, &trial);
    }
    trial_free(&trial);
    return failed ? EXIT_NO : t->trouble;
}

/* Growing random tests, which find small failures. A slow program gets fewer. */
static int run_random_tests(tester *t, test_plan largest, uint64_t count) {
    session *s = t->session;
    bool timed = !has_option(&s->options, OPT_COUNT);
    int code = EXIT_ANSWERED;
    while (s->number < count && code == EXIT_ANSWERED && goes_on(s)) {
        double by_count = (double)(s->number + 1) / (double)count;
        double by_time = timed ? (clock_seconds() - s->started) / DEFAULT_SECONDS : 0;
        double share = (by_count > by_time ? by_count : by_time) / GROWING_SHARE;
        if (by_time > 1)
            break;
        test_plan plan = scaled_plan(largest, share < 1 ? share : 1);
        plan.varies = s->number % 2 && s->format != GW_FORMAT_CASTLE;
        plan.seed += s->number++;
        blob input = {0};
        gw_status made = make_test(s, &plan, &input);
        code = run_test(t, made, input);
    }
    return code;
}

static void report_pass(const tester *t, test_plan largest) {
    const session *s = t->session;
    test_plan least = scaled_plan(largest, 0);
    if (s->json) {
        gw_record_begin(s->record, 0, "passed");
        gw_record_number(s->record, "tests", s->number);
        gw_record_number(s->record, "rows", (uint64_t)largest.rows);
        gw_record_number(s->record, "cols", (uint64_t)largest.cols);
        end_json(s);
        return;
    }
    printf(tr("passed %zu test%s, of sizes "), s->number, plural(s->number));
    if (s->number > 1)
        printf(tr("from %dx%d to "), least.rows, least.cols);
    printf("%dx%d\n", largest.rows, largest.cols);
    if (s->format == GW_FORMAT_CASTLE && largest.is_judged &&
        largest.contest->most[GW_ROW] > largest.rows)
        printf(tr("These were castles that a textbook search can solve. For any castle up to the "
                  "original limit, add --size %d.\n"),
               largest.contest->most[GW_ROW]);
}

static int run_tests(tester *t, test_plan largest) {
    session *s = t->session;
    uint64_t count = option_or(&s->options, OPT_COUNT, DEFAULT_TESTS);
    test_set set =
        begin_set(largest, count < tests_in_a_set(largest) ? count : tests_in_a_set(largest));
    int code = run_random_tests(t, largest, count - set.count);
    while (set.made < set.count && code == EXIT_ANSWERED && goes_on(s)) {
        blob input = {0};
        s->number++;
        gw_status made = make_next_test(s, &set, &input);
        code = run_test(t, made, input);
    }
    if (code == EXIT_ANSWERED && goes_on(s))
        report_pass(t, largest);
    return code;
}

int run_stress(session *s) {
    const options *options = &s->options;
    if (!take_kind(s, "stress", false))
        return EXIT_BAD;
    if (options->word_count == 0 || options->words_before_dashes > 0) {
        complain("stress needs a command after --, as in 'gridwalk stress maze -- %smine%s'",
                 SHELL.here, SHELL.executable_suffix);
        if (options->word_count > 0)
            advise_on_program(s->kind, options->words[0]);
        return EXIT_BAD;
    }
    test_plan largest = plan_tests(s);
    bool has_tests = has_option(options, OPT_TESTS);
    if (has_tests &&
        !only_options(options, ~(OPTION(COUNT) | OPTION(SEED) | OPTION(SIZE)), "--tests"))
        return EXIT_BAD;
    if (!within_contest_limits(largest))
        return complain("--size must be within the contest's limits");
    gw_set(s->context, GW_OPTION_UNIQUE, 1);
    s->file = "stress";
    tester t;
    int code = !begin_trials(s, &t) ? EXIT_BAD
               : has_tests          ? run_folder(&t, options->text[OPT_TESTS])
                                    : run_tests(&t, largest);
    end_trials(&t);
    return code;
}
