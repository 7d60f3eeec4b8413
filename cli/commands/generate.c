#include <stdlib.h>

#include "commands/commands.h"
#include "contest/judge.h"
#include "contest/package.h"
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

/* Without --size, the sizes vary, and most are small. */
static int print_tests(session *s, test_plan largest) {
    uint64_t count = option_or(&s->options, OPT_COUNT, 1);
    test_plan plan = has_option(&s->options, OPT_SIZE) ? largest : scaled_plan(largest, 0.6);
    plan.varies = !has_option(&s->options, OPT_SIZE);
    gw_status status = GW_OK;
    for (uint64_t i = 0; i < count && status == GW_OK && goes_on(s); i++) {
        blob test = {0};
        begin_problem(s);
        status = make_test(s, &plan, &test);
        erase_progress();
        if (status == GW_OK && s->json) {
            begin_json(s, "written");
            add_json(s, "format", plan.contest->name);
            add_json(s, "text", test.bytes);
            end_json(s);
        } else if (status == GW_OK) {
            printf("%s%s", i ? "---\n" : "", test.bytes);
        }
        free(test.bytes);
    }
    return status == GW_OK ? EXIT_ANSWERED : complain_of_generator(s, status);
}

static int write_test(session *s, test_set *set, const package *p) {
    const char *directory = p->tests;
    bool force = has_option(&s->options, OPT_FORCE);
    char input_path[PATH_SIZE], answer_path[PATH_SIZE];
    blob input = {0}, answer = {0};
    begin_problem(s);
    gw_status status = make_next_test(s, set, &input);
    uint64_t number = set->made, count = set->count;
    bool is_grid = set->last.kind == GW_FORMAT_CASTLE && set->last.rows != set->last.cols;
    if (status == GW_OK)
        status = answer_test(in_time(s), is_grid ? NULL : s->contest,
                             is_grid ? GW_FORMAT_GRID : s->format, input, &answer);
    int code = status == GW_OK ? EXIT_ANSWERED : complain_of_generator(s, status);
    /* The answer goes first, so that an input is never there without it. */
    if (status == GW_OK &&
        !(numbered_path(input_path, directory, number, count, "in") &&
          numbered_path(answer_path, directory, number, count, p->answer_extension) &&
          save_file(answer_path, answer, force) && save_file(input_path, input, force)))
        code = EXIT_BAD;
    free(input.bytes);
    free(answer.bytes);
    return code;
}

static bool names_are_free(const package *p, uint64_t count) {
    char path[PATH_SIZE];
    for (uint64_t i = 0; i / 2 < count && !was_interrupted(); i++)
        if (!numbered_path(path, p->tests, i / 2 + 1, count, i % 2 ? p->answer_extension : "in") ||
            !require_absent(path))
            return false;
    for (int i = 0; i < p->extra_count; i++)
        if (!require_absent(p->extras[i].path))
            return false;
    return true;
}

static int write_tests(session *s, test_plan largest) {
    const options *options = &s->options;
    uint64_t count = option_or(options, OPT_COUNT, tests_in_a_set(largest));
    bool legal = is_puzzle(largest.kind) || within_contest_limits(largest);
    if (!legal)
        complain(
            "note: this size is outside the contest's limits, so validate will refuse some files");
    if (legal && largest.kind == GW_FORMAT_CASTLE) {
        if (!only_options(options, ~OPTION(SHAPE), tr("--out, whose castles are unique")))
            return EXIT_BAD;
        gw_set(s->context, GW_OPTION_UNIQUE, 1);
    }
    package p;
    bool force = has_option(options, OPT_FORCE);
    int code = plan_package(s, count, &p) && (force || names_are_free(&p, count)) &&
                       make_directory(p.tests)
                   ? EXIT_ANSWERED
                   : EXIT_BAD;
    for (test_set set = begin_set(largest, count);
         set.made < count && code == EXIT_ANSWERED && goes_on(s);)
        code = write_test(s, &set, &p);
    if (code == EXIT_ANSWERED && goes_on(s) && !write_extras(&p, force))
        code = EXIT_BAD;
    package_free(&p);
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
    return options->word_count == 0 &&
           only_options(options, ~(others | (s->contest ? 0 : OPTION(PACKAGE))), s->kind) &&
           (!has_option(options, OPT_DIFFICULTY) ||
            only_options(options, ~OPTION(SHAPE), "--difficulty")) &&
           (!has_option(options, OPT_UNIQUE) ||
            only_options(options, ~OPTION(SHAPE), "--unique")) &&
           (has_option(options, OPT_OUT) ? only_options(options, ~OPTION(JSON), "--out")
                                         : only_options(options, ~(OPTION(FORCE) | OPTION(PACKAGE)),
                                                        tr("generate without --out")));
}

int run_generate(session *s) {
    const options *options = &s->options;
    if (!take_kind(s, "generate", true) || !check_options(s, s->format))
        return EXIT_BAD;
    gw_format kind = s->format;
    bool to_files = has_option(options, OPT_OUT);
    test_plan plan = plan_tests(s);
    if ((!kind || has_option(options, OPT_PACKAGE)) && !within_contest_limits(plan))
        return complain("--size must be within the contest's limits");
    if (!kind && !to_files)
        return print_tests(s, plan);
    plan.varies = !to_files && !has_option(options, OPT_SIZE) &&
                  (kind == GW_FORMAT_PAWN || kind == GW_FORMAT_MAZE);
    draft made = {0};
    plan.made = is_puzzle(kind) || has_option(options, OPT_DIFFICULTY) ? &made : NULL;
    int code = to_files ? write_tests(s, plan) : print_problems(s, plan);
    free(made.text.bytes);
    return code;
}
