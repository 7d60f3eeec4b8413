/* Runs a program on legal tests from small to large, and shrinks the first that it fails. */
#include <stdlib.h>
#include <string.h>

#include "commands/commands.h"
#include "contest/contest.h"
#include "contest/process.h"
#include "contest/shrink.h"

enum { DEFAULT_TESTS = 400, DEFAULT_CASTLE_SIDE = 7, SHOWN_BYTES = 1000, SHOWN_BOARDS = 3 };
static const double DEFAULT_SECONDS = 4, SHRINKING_SECONDS = 6;
static const double GROWING_SHARE = 0.7; /* of the tests; the rest have the largest size */

typedef enum outcome { PASSED, WRONG_ANSWER, CRASH, TIME_OUT, TOO_MUCH_OUTPUT, TROUBLE } outcome;

static const struct {
    const char *words, *key;
} OUTCOMES[] = {
    [WRONG_ANSWER] = {"wrong answer", "wrong-answer"},
    [CRASH] = {"crash", "crash"},
    [TIME_OUT] = {"time-out", "time-out"},
    [TOO_MUCH_OUTPUT] = {"too much output", "output-limit"},
};

typedef struct trial {
    blob input;
    process_result run;
    outcome outcome;
    char message[RULING_MESSAGE_SIZE];
} trial;

typedef struct tester {
    session *session;
    double seconds; /* for one run */
    int trouble;    /* the exit code once the test itself has failed */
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
        snprintf(message, size, "no answer after %g s", t->seconds);
        return TIME_OUT;
    }
    if (run->end == PROCESS_FLOODED) {
        snprintf(message, size, "more than %d bytes", PROCESS_OUTPUT_LIMIT);
        return TOO_MUCH_OUTPUT;
    }
    if (run->end == PROCESS_SIGNALLED || run->code != 0) {
        if (run->end == PROCESS_SIGNALLED)
            snprintf(message, size, "killed by signal %d (%s)", run->code, strsignal(run->code));
        else
            snprintf(message, size, "exit code %d", run->code);
        return CRASH;
    }
    ruling ruling = rule_on(t->session->context, t->session->format, trial->input, run->output);
    snprintf(message, size, "%s", ruling.message);
    if (ruling.verdict != RULING_FAULT)
        return ruling.verdict == RULING_RIGHT ? PASSED : WRONG_ANSWER;
    complain("%s", message);
    t->trouble = EXIT_UNKNOWN;
    return TROUBLE;
}

/* Takes over the input. */
static trial try_input(tester *t, blob input) {
    trial trial = {.input = input, .outcome = TROUBLE};
    if (run_process(t->session->options.words, input, t->seconds, &trial.run))
        trial.outcome = assess(t, &trial);
    else
        t->trouble = was_interrupted() ? EXIT_UNKNOWN : EXIT_BAD;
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

/* A program's output may hold anything, and must not reach the terminal raw. */
static void put_section(const char *title, blob text) {
    size_t shown = text.size < SHOWN_BYTES ? text.size : SHOWN_BYTES;
    printf("\n%s:\n", title);
    for (size_t i = 0; i < shown; i++) {
        unsigned char c = (unsigned char)text.bytes[i];
        printf(c == '\n' || (c >= ' ' && c <= '~') ? "%c" : "\\x%02x", c);
    }
    if (shown == 0 || shown < text.size || text.bytes[shown - 1] != '\n')
        puts(shown == 0 ? "(nothing)" : shown < text.size ? "..." : "");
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
    answer_test(s->context, failing->input, &expected);
    if (s->json) {
        begin_json(s, "failed");
        put_json_string("reason", OUTCOMES[failing->outcome].key);
        put_json_string("message", failing->message);
        put_json_string("input", failing->input.bytes);
        put_json_string("expected", expected.bytes ? expected.bytes : "");
        put_json_string("output", failing->run.output.bytes);
        end_json();
    } else {
        printf("%s on test %zu: %s\n", OUTCOMES[failing->outcome].words, s->number,
               failing->message);
        put_section("smallest failing input", failing->input);
        put_section("expected output", expected);
        put_section("actual output", failing->run.output);
        if (failing->run.errors.size > 0)
            put_section("standard error", failing->run.errors);
        put_boards(s, failing->input);
    }
    free(expected.bytes);
}

/* How far the tests have come, from 0 to 1. A slow program gets fewer, but still the largest. */
static double progress_of(const session *s) {
    uint64_t tests = option_or(&s->options, OPT_COUNT, DEFAULT_TESTS);
    double by_count = (double)(s->number + 1) / (double)tests;
    double by_time =
        has_option(&s->options, OPT_COUNT) ? 0 : (clock_seconds() - s->started) / DEFAULT_SECONDS;
    return by_count > by_time ? by_count : by_time;
}

static int run_tests(tester *t, test_plan largest) {
    session *s = t->session;
    bool reached_largest = false;
    while (progress_of(s) <= 1 || !reached_largest) {
        double share = progress_of(s) / GROWING_SHARE;
        reached_largest = share >= 1;
        test_plan plan = scaled_plan(largest, reached_largest ? 1 : share);
        plan.varies = s->number % 2 && s->format != GW_FORMAT_CASTLE;
        plan.seed += s->number++;
        blob input = {0};
        gw_status status = make_test(s->context, &plan, &input);
        if (status != GW_OK) {
            free(input.bytes);
            return complain_of_problem(s, status);
        }
        trial trial = try_input(t, input);
        bool failed = trial.outcome != PASSED && trial.outcome != TROUBLE;
        if (failed) {
            shrink(t, &trial);
            report(s, &trial);
        }
        trial_free(&trial);
        if (failed || t->trouble)
            return failed ? EXIT_NO : t->trouble;
    }
    printf(s->json ? "{\"status\":\"passed\",\"tests\":%zu}\n" : "passed %zu tests\n", s->number);
    return EXIT_ANSWERED;
}

int run_stress(session *s) {
    const options *options = &s->options;
    gw_format kind = take_kind(s, "stress", false);
    if (!kind)
        return EXIT_BAD;
    if (options->word_count == 0 || options->words_before_dashes > 0)
        return complain("stress needs a command after --, as in 'gridwalk stress maze -- ./mine'");
    test_plan largest = contest_plan(kind, options->value[OPT_SEED]);
    if (has_option(options, OPT_SIZE)) {
        largest.rows = options->rows;
        largest.cols = options->cols;
    } else if (kind == GW_FORMAT_CASTLE) {
        largest.rows = largest.cols = DEFAULT_CASTLE_SIDE;
    }
    if (!within_contest_limits(largest))
        return complain("--size must be within the contest's limits");
    /* Here the time limit is the tested program's. */
    uint64_t milliseconds =
        option_or(options, OPT_TIME_LIMIT, kind == GW_FORMAT_CASTLE ? 5000 : 1000);
    gw_set(s->context, GW_OPTION_TIME_LIMIT_MS, 0);
    gw_set(s->context, GW_OPTION_UNIQUE, 1);
    tester t = {s, (double)milliseconds / 1000, 0};
    s->file = "stress";
    return run_tests(&t, largest);
}
