/* Runs a program on legal tests from small to large, and shrinks the first that it fails. */
#include <stdlib.h>
#include <string.h>

#include "commands/commands.h"
#include "contest/advice.h"
#include "contest/contest.h"
#include "contest/shrink.h"
#include "contest/tests.h"
#include "system/process.h"

enum { DEFAULT_TESTS = 400, SHOWN_BYTES = 1000, SHOWN_BOARDS = 3 };
static const double DEFAULT_SECONDS = 4, SHRINKING_SECONDS = 6;
static const double GROWING_SHARE = 0.7; /* of the tests; the rest have the largest size */

typedef enum outcome { PASSED, WRONG_ANSWER, CRASH, TIME_OUT, TOO_MUCH_OUTPUT, TROUBLE } outcome;

static const struct {
    const char *words, *key;
} OUTCOMES[] = {
    [WRONG_ANSWER] = {N_("wrong answer"), "wrong-answer"},
    [CRASH] = {N_("crash"), "crash"},
    [TIME_OUT] = {N_("time-out"), "time-out"},
    [TOO_MUCH_OUTPUT] = {N_("too much output"), "output-limit"},
};

typedef struct trial {
    blob input;
    process_result run;
    outcome outcome;
    char message[RULING_MESSAGE_SIZE];
} trial;

typedef struct tester {
    session *session;
    double seconds;               /* for one run */
    int32_t most_rows, most_cols; /* tried so far */
    int trouble;                  /* the exit code once the test itself has failed */
} tester;

static void trial_free(trial *t) {
    free(t->input.bytes);
    process_result_free(&t->run);
}

static outcome assess(tester *t, trial *trial) {
    const process_result *run = &trial->run;
    char *message = trial->message;
    size_t size = sizeof trial->message;
    if (run->end == PROCESS_TIMED_OUT) {
        snprintf(message, size, tr("no answer after %g s"), t->seconds);
        return TIME_OUT;
    }
    if (run->end == PROCESS_FLOODED) {
        snprintf(message, size, tr("more than %d bytes"), PROCESS_OUTPUT_LIMIT);
        return TOO_MUCH_OUTPUT;
    }
    if (run->end == PROCESS_KILLED || run->code != 0) {
        if (run->end == PROCESS_KILLED)
            snprintf(message, size, tr("killed by %s"), run->cause);
        else
            snprintf(message, size, tr("exit code %d"), run->code);
        return CRASH;
    }
    ruling ruling = rule_on(t->session->context, t->session->format, trial->input, run->output);
    snprintf(message, size, "%s", ruling.message);
    if (ruling.verdict != RULING_FAULT)
        return ruling.verdict == RULING_RIGHT ? PASSED : WRONG_ANSWER;
    if (!was_interrupted())
        complain("%s", message);
    t->trouble = EXIT_UNKNOWN;
    return TROUBLE;
}

/* Takes over the input. */
static trial try_input(tester *t, blob input) {
    const session *s = t->session;
    trial trial = {.input = input, .outcome = TROUBLE};
    int error = run_process(s->options.words, input, t->seconds, &trial.run);
    if (was_interrupted()) {
        t->trouble = EXIT_UNKNOWN;
    } else if (error) {
        t->trouble = complain("cannot run %s: %s", s->options.words[0], describe_error(error));
        advise_on_program(format_name(s->format), s->options.words[0]);
    } else {
        trial.outcome = assess(t, &trial);
    }
    return trial;
}

/* Takes any smaller test that fails in the same way, until a whole round finds none. */
static void shrink(tester *t, trial *failing) {
    session *s = t->session;
    double deadline = clock_seconds() + SHRINKING_SECONDS;
    bool shrunk = false;
    for (int index = 0; !t->trouble && clock_seconds() < deadline && !was_interrupted();) {
        blob smaller;
        shrink_result result = smaller_test(s->context, s->format, failing->input, index, &smaller);
        if (result == SHRINK_EXHAUSTED && !shrunk)
            return;
        index = result == SHRINK_EXHAUSTED ? 0 : index + 1;
        shrunk &= index > 0;
        if (result != SHRINK_MADE)
            continue;
        trial attempt = try_input(t, smaller);
        bool fails_alike = attempt.outcome == failing->outcome;
        trial_free(fails_alike ? failing : &attempt);
        if (fails_alike) {
            *failing = attempt;
            shrunk = true;
            index--;
        }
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
    gw_reader_new(s->context, input.bytes, input.size, s->format, &reader);
    for (int i = 0; reader && i < SHOWN_BOARDS && gw_read(s->context, reader, &problem) == GW_OK;
         i++) {
        gw_path *path = NULL;
        if (s->format != GW_FORMAT_PAWN)
            gw_solve(s->context, problem, NULL, &path);
        putchar('\n');
        put_picture(s, problem, path);
        gw_path_free(path);
        gw_problem_free(problem);
    }
    gw_reader_free(reader);
}

static void report(session *s, const trial *failing) {
    blob expected = {0};
    answer_test(s->context, s->format, failing->input, &expected);
    if (s->json) {
        begin_json(s, "failed");
        add_json(s, "reason", OUTCOMES[failing->outcome].key);
        add_json(s, "message", failing->message);
        add_json(s, "input", failing->input.bytes);
        add_json(s, "expected", expected.bytes ? expected.bytes : "");
        gw_record_text(s->record, "output", failing->run.output.bytes, failing->run.output.size);
        end_json(s);
    } else {
        printf(tr("%s on test %zu: %s\n"), tr(OUTCOMES[failing->outcome].words), s->number,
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
static int run_test(tester *t, test_plan plan, gw_status made, blob input) {
    session *s = t->session;
    if (made != GW_OK) {
        free(input.bytes);
        return complain_of_problem(s, made);
    }
    t->most_rows = plan.rows > t->most_rows ? plan.rows : t->most_rows;
    t->most_cols = plan.cols > t->most_cols ? plan.cols : t->most_cols;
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
        code = run_test(t, plan, made, input);
    }
    return code;
}

static void report_pass(const tester *t, test_plan largest) {
    const session *s = t->session;
    test_plan least = scaled_plan(largest, 0), limit = contest_plan(s->format, 0);
    if (s->json) {
        gw_record_begin(s->record, 0, "passed");
        gw_record_number(s->record, "tests", s->number);
        gw_record_number(s->record, "rows", (uint64_t)t->most_rows);
        gw_record_number(s->record, "cols", (uint64_t)t->most_cols);
        end_json(s);
        return;
    }
    printf(tr("passed %zu test%s, of sizes "), s->number, plural(s->number));
    if (s->number > 1)
        printf(tr("from %dx%d to "), least.rows, least.cols);
    printf("%dx%d\n", t->most_rows, t->most_cols);
    if (s->format == GW_FORMAT_CASTLE && largest.is_judged)
        printf(tr("These were castles that a textbook search can solve. For any castle up to the "
                  "original limit, add --size %d.\n"),
               limit.rows);
}

static int run_tests(tester *t, test_plan largest) {
    session *s = t->session;
    uint64_t count = option_or(&s->options, OPT_COUNT, DEFAULT_TESTS);
    test_set set = begin_set(largest, count < TESTS_IN_A_SET ? count : TESTS_IN_A_SET);
    int code = run_random_tests(t, largest, count - set.count);
    while (set.made < set.count && code == EXIT_ANSWERED && goes_on(s)) {
        blob input = {0};
        s->number++;
        gw_status made = make_next_test(s, &set, &input);
        code = run_test(t, set.last, made, input);
    }
    if (code == EXIT_ANSWERED && goes_on(s))
        report_pass(t, largest);
    return code;
}

int run_stress(session *s) {
    const options *options = &s->options;
    gw_format kind = take_kind(s, "stress", false);
    if (!kind)
        return EXIT_BAD;
    if (options->word_count == 0 || options->words_before_dashes > 0) {
        complain("stress needs a command after --, as in 'gridwalk stress maze -- %smine%s'",
                 SHELL.here, SHELL.executable_suffix);
        if (options->word_count > 0)
            advise_on_program(format_name(kind), options->words[0]);
        return EXIT_BAD;
    }
    test_plan largest = plan_tests(kind, options);
    if (!within_contest_limits(largest))
        return complain("--size must be within the contest's limits");
    /* Here the time limit is the tested program's. */
    uint64_t milliseconds =
        option_or(options, OPT_TIME_LIMIT, kind == GW_FORMAT_CASTLE ? 5000 : 1000);
    s->time_limit = 0;
    gw_set(s->context, GW_OPTION_TIME_LIMIT_MS, 0);
    gw_set(s->context, GW_OPTION_UNIQUE, 1);
    tester t = {.session = s, .seconds = (double)milliseconds / 1000};
    s->file = "stress";
    return run_tests(&t, largest);
}
