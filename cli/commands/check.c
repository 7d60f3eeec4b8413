#include <stdlib.h>
#include <string.h>
#include <strings.h>

#include "commands/commands.h"
#include "contest/judge.h"
#include "contest/ruling.h"

enum { TESTLIB_MALFORMED = 2, JURY_FAULT = 3 };

int check_usage_code(const options *options) {
    return has_option(options, OPT_PROTOCOL) ? JURY_FAULT : EXIT_BAD;
}

/* Whatever is amiss in the answer, the check has failed. */
static int report_check(session *s, gw_status status) {
    bool wrong = status == GW_WRONG || status == GW_BAD_INPUT;
    if (status != GW_OK && !wrong)
        return report_failure(s, status);
    char place[PATH_SIZE] = "", message[PATH_SIZE + 512];
    size_t line = 0, column = 0;
    gw_position(s->context, &line, &column);
    if (line)
        snprintf(place, sizeof place, "%s:%zu:%zu: ", display_name(s->options.words[1]), line,
                 column);
    snprintf(message, sizeof message, "%s%s", place, gw_message(s->context));
    if (s->json) {
        begin_json(s, wrong ? "wrong" : "right");
        if (wrong)
            add_json(s, "message", message);
        end_json(s);
    } else {
        erase_progress();
        put_line(stdout, wrong ? N_("problem %zu: wrong: %s") : N_("problem %zu: right%s"),
                 s->number, wrong ? message : "");
    }
    s->stop = status == GW_BAD_INPUT;
    return wrong ? EXIT_NO : EXIT_ANSWERED;
}

static int check(session *s, gw_problem *problem) {
    gw_status status = check_next(s, problem, s->number, s->state);
    report_stats(s);
    /* A contest's output is not cut into answers, so the rest cannot be told apart. */
    int code = report_check(s, status);
    s->stop |= status != GW_OK && has_own_layout(s->contest);
    return code;
}

static int check_plainly(session *s) {
    char **words = s->options.words;
    if (s->options.word_count != 2 || (strcmp(words[0], "-") == 0 && strcmp(words[1], "-") == 0))
        return complain("check needs a problem file and an answer file, of which one may be -");
    answers answers = {.format = GW_FORMAT_AUTO};
    if (!load_file(words[1], &answers.text))
        return EXIT_BAD;
    s->state = &answers;
    s->needs_every_problem = true;
    int code = for_each_problem_in(s, words[0], check);
    if (code < EXIT_BAD && goes_on(s)) {
        gw_status rest = check_next(s, NULL, 0, &answers);
        code = rest == GW_OK ? code : worse(code, report_check(s, rest));
    }
    gw_reader_free(answers.reader);
    free(answers.text.bytes);
    return code;
}

static ruling ruled(verdict verdict, const char *message) {
    ruling ruling = {.verdict = verdict};
    snprintf(ruling.message, sizeof ruling.message, "%s", message);
    return ruling;
}

/* Judges the jury's answer first: if that is wrong, the test is at fault and nobody else. */
static ruling rule_on_files(session *s, const char *input, const char *output, const char *answer,
                            bool answer_may_be_empty) {
    blob problems = {0}, jurys = {0}, contestants = {0};
    ruling ruling = ruled(RULING_FAULT, tr("cannot read the jury's files"));
    if (load_file(input, &problems) && load_file(answer, &jurys)) {
        ruling.verdict = RULING_RIGHT;
        if (jurys.size > 0 || !answer_may_be_empty)
            ruling = rule_on_jury(s, problems, jurys);
        if (ruling.verdict == RULING_WRONG || ruling.verdict == RULING_MALFORMED) {
            struct ruling fault = {.verdict = RULING_FAULT};
            snprintf(fault.message, sizeof fault.message, tr("the jury's answer is wrong: %.450s"),
                     ruling.message);
            ruling = fault;
        } else if (ruling.verdict == RULING_RIGHT) {
            ruling = load_file(output, &contestants)
                         ? rule_on(s, problems, contestants)
                         : ruled(RULING_MALFORMED, tr("cannot read the output"));
        }
    }
    if (was_interrupted())
        ruling = ruled(RULING_FAULT, tr("the check was interrupted"));
    free(problems.bytes);
    free(jurys.bytes);
    free(contestants.bytes);
    return ruling;
}

static bool write_message(const char *directory, const char *name, const char *message) {
    char path[PATH_SIZE];
    if (snprintf(path, sizeof path, "%s%s", directory, name) < PATH_SIZE)
        return write_text(path, message, "\n");
    complain("cannot write %s%s", directory, name);
    return false;
}

/* As testlib writes it under -appes. */
static bool write_xml_report(const char *path, const char *outcome, const char *message) {
    char xml[8 * RULING_MESSAGE_SIZE];
    int used = sprintf(xml, "<?xml version=\"1.0\" encoding=\"UTF-8\"?><result outcome = \"%s\">",
                       outcome);
    for (const char *at = message; *at; at++)
        used += sprintf(xml + used, strchr("&<>\"", *at) ? "&#%d;" : "%c", *at);
    sprintf(xml + used, "</result>");
    return write_text(path, xml, "\n");
}

static int check_for_testlib(session *s) {
    static const struct {
        const char *words, *outcome;
        int code;
    } RESULTS[] = {
        [RULING_RIGHT] = {"ok", "accepted", EXIT_ANSWERED},
        [RULING_WRONG] = {"wrong answer", "wrong-answer", EXIT_NO},
        [RULING_MALFORMED] = {"wrong output format", "presentation-error", TESTLIB_MALFORMED},
        [RULING_FAULT] = {"FAIL", "fail", JURY_FAULT}};
    char **words = s->options.words;
    bool as_xml = s->options.word_count == 5 && strcasecmp(words[4], "-appes") == 0;
    int files = s->options.word_count - as_xml;
    ruling ruling =
        ruled(RULING_FAULT, tr("expected the arguments INPUT OUTPUT ANSWER [REPORT [-appes]]"));
    if (files == 3 || files == 4)
        ruling = rule_on_files(s, words[0], words[1], words[2], false);
    put_line(stderr, "%s %s", RESULTS[ruling.verdict].words, ruling.message);
    if (files == 4 &&
        !(as_xml ? write_xml_report(words[3], RESULTS[ruling.verdict].outcome, ruling.message)
                 : write_text(words[3], ruling.message, "\n")))
        return JURY_FAULT;
    return RESULTS[ruling.verdict].code;
}

static int check_for_kattis(session *s) {
    char **words = s->options.words;
    if (s->options.word_count < 3) {
        complain("expected the arguments INPUT ANSWER FEEDBACK_DIR");
        return JURY_FAULT;
    }
    ruling ruling = rule_on_files(s, words[0], "-", words[1], true);
    if (ruling.verdict == RULING_FAULT)
        complain("%s", ruling.message);
    if (!write_message(words[2], "/judgemessage.txt", ruling.message) ||
        ruling.verdict == RULING_FAULT)
        return JURY_FAULT;
    return ruling.verdict == RULING_RIGHT ? KATTIS_ACCEPTED : KATTIS_REJECTED;
}

int run_check(session *s) {
    if (s->options.words_before_dashes > 2 && names_contest(s, s->options.words[0]) &&
        !take_kind(s, "check", false))
        return check_usage_code(&s->options);
    if (has_own_layout(s->contest) &&
        !only_options(&s->options, ~AIM_OPTIONS, gw_describe_contest(s->contest)->name))
        return check_usage_code(&s->options);
    if (!has_option(&s->options, OPT_PROTOCOL))
        return check_plainly(s);
    if (!only_options(&s->options, ~(OPTION(JSON) | AIM_OPTIONS), "--protocol"))
        return JURY_FAULT;
    return s->options.value[OPT_PROTOCOL] == PROTOCOL_TESTLIB ? check_for_testlib(s)
                                                              : check_for_kattis(s);
}
