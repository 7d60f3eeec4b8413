#include <stdlib.h>

#include "commands/commands.h"
#include "contest/contest.h"
#include "contest/tests.h"

static int complain_of_generator(session *s, gw_status status) {
    if (status == GW_NONE)
        return complain(
            "found only %zu different puzzle%s of this size and grade; try a larger size",
            s->number - 1, plural(s->number - 1));
    if (status != GW_CANCELLED)
        complain("%s", gw_message(s->context));
    return exit_code_of(status);
}

/* Without --size, pawn boards and mazes vary within their contests' limits. */
static int print_problems(session *s, test_plan plan) {
    uint64_t count = option_or(&s->options, OPT_COUNT, 1);
    for (uint64_t i = 0; i < count && goes_on(s); i++) {
        gw_problem *problem = NULL;
        begin_problem(s);
        gw_status status = generate_problem(s->context, &plan, &problem);
        report_stats(s);
        if (status == GW_OK)
            status = is_puzzle(plan.kind)
                         ? put_puzzle(s, problem, i == 0)
                         : put_problem(s, problem, gw_problem_format(problem), i == 0);
        gw_problem_free(problem);
        if (status != GW_OK)
            return complain_of_generator(s, status);
    }
    end_problems(s, plan.kind);
    return EXIT_ANSWERED;
}

static int write_test(session *s, test_set *set) {
    const char *directory = s->options.text[OPT_OUT];
    bool force = has_option(&s->options, OPT_FORCE);
    char input_path[PATH_SIZE], answer_path[PATH_SIZE];
    blob input = {0}, answer = {0};
    begin_problem(s);
    gw_status status = make_next_test(s, set, &input);
    uint64_t number = set->made, count = set->count;
    gw_format format = set->last.kind == GW_FORMAT_CASTLE ? GW_FORMAT_AUTO : set->last.kind;
    if (status == GW_OK)
        status = answer_test(in_time(s), format, input, &answer);
    int code = status == GW_OK ? EXIT_ANSWERED : complain_of_generator(s, status);
    /* The answer goes first, so that an input is never there without it. */
    if (status == GW_OK &&
        !(numbered_path(input_path, directory, number, count, "in") &&
          numbered_path(answer_path, directory, number, count, "ans") &&
          save_file(answer_path, answer, force) && save_file(input_path, input, force)))
        code = EXIT_BAD;
    free(input.bytes);
    free(answer.bytes);
    return code;
}

static bool names_are_free(const char *directory, uint64_t count) {
    char path[PATH_SIZE];
    for (uint64_t i = 0; i / 2 < count && !was_interrupted(); i++)
        if (!numbered_path(path, directory, i / 2 + 1, count, i % 2 ? "ans" : "in") ||
            !require_absent(path))
            return false;
    return true;
}

static int write_tests(session *s, test_plan largest) {
    const options *options = &s->options;
    uint64_t count = option_or(options, OPT_COUNT, TESTS_IN_A_SET);
    bool legal = is_puzzle(largest.kind) || within_contest_limits(largest);
    if (!legal)
        complain(
            "note: this size is outside the contest's limits, so validate will refuse some files");
    if (legal && largest.kind == GW_FORMAT_CASTLE) {
        if (!only_options(options, ~OPTION(SHAPE), tr("--out, whose castles are unique")))
            return EXIT_BAD;
        gw_set(s->context, GW_OPTION_UNIQUE, 1);
    }
    if ((!has_option(options, OPT_FORCE) && !names_are_free(options->text[OPT_OUT], count)) ||
        !make_directory(options->text[OPT_OUT]))
        return EXIT_BAD;
    int code = EXIT_ANSWERED;
    for (test_set set = begin_set(largest, count);
         set.made < count && code == EXIT_ANSWERED && goes_on(s);)
        code = write_test(s, &set);
    return code;
}

static bool check_options(const session *s, gw_format kind) {
    static const option_set OWN[] = {[GW_FORMAT_CASTLE] = OPTION(FILL) | OPTION(SHAPE) |
                                                          OPTION(UNIQUE) | OPTION(DIFFICULTY),
                                     [GW_FORMAT_MAZE] = OPTION(YES),
                                     [GW_FORMAT_TRACKS] = OPTION(DIFFICULTY)};
    const options *options = &s->options;
    option_set others = (OWN[GW_FORMAT_CASTLE] | OWN[GW_FORMAT_MAZE] | OWN[GW_FORMAT_TRACKS]) &
                        ~OWN[is_puzzle(kind) ? GW_FORMAT_TRACKS : kind];
    if (options->word_count > 0)
        complain("generate reads no files, but got '%s'", options->words[0]);
    return options->word_count == 0 && only_options(options, ~others, format_name(kind)) &&
           (!has_option(options, OPT_DIFFICULTY) ||
            only_options(options, ~OPTION(SHAPE), "--difficulty")) &&
           (!has_option(options, OPT_UNIQUE) ||
            only_options(options, ~OPTION(SHAPE), "--unique")) &&
           (has_option(options, OPT_OUT)
                ? only_options(options, ~OPTION(JSON), "--out")
                : only_options(options, ~OPTION(FORCE), tr("generate without --out")));
}

int run_generate(session *s) {
    const options *options = &s->options;
    gw_format kind = take_kind(s, "generate", true);
    if (!kind || !check_options(s, kind))
        return EXIT_BAD;
    bool to_files = has_option(options, OPT_OUT);
    test_plan plan = plan_tests(kind, options);
    plan.varies = !to_files && !has_option(options, OPT_SIZE) &&
                  (kind == GW_FORMAT_PAWN || kind == GW_FORMAT_MAZE);
    draft made = {0};
    plan.made = is_puzzle(kind) || has_option(options, OPT_DIFFICULTY) ? &made : NULL;
    int code = to_files ? write_tests(s, plan) : print_problems(s, plan);
    free(made.text.bytes);
    return code;
}
