/* Picks the command, and gives help. */
#include <string.h>

#include "commands/commands.h"

static const struct command {
    const char *name;
    int (*run)(session *s);
    option_set options; /* beside the common ones */
    const char *arguments, *summary, *example;
} COMMANDS[] = {
    {"solve", run_solve, OPTION(FIRST) | AIM_OPTIONS | OPTION(SELF_CHECK), "[FILE...]",
     N_("find a path and draw it, or say why there is none"),
     "echo '4  2 4 3 4  4 3 3 3' | gridwalk solve"},
    {"count", run_count,
     AIM_OPTIONS | OPTION(UP_TO) | OPTION(MOD) | OPTION(MODULI) | OPTION(BY_LENGTH) |
         OPTION(PORTABLE) | OPTION(CHECKPOINT) | OPTION(CHECKPOINT_EVERY),
     "[FILE...]", N_("count the paths exactly"), "echo 'size 12 12' | gridwalk count"},
    {"list", run_list, AIM_OPTIONS | OPTION(FIRST) | OPTION(LIMIT), "[FILE...]",
     N_("print every path once"), "echo 'size 3 3' | gridwalk list --limit 5"},
    {"sample", run_sample, AIM_OPTIONS | OPTION(COUNT) | OPTION(SEED), "[FILE...]",
     N_("draw uniformly random paths"), "echo 'size 8 8' | gridwalk sample --count 3 --seed 7"},
    {"judge", run_judge, OPTION(FIRST), "CONTEST [FILE...]",
     N_("print exactly what the contest expects"), "echo '8 6 0 4' | gridwalk judge pawn"},
    {"check", run_check, AIM_OPTIONS | JUDGE_OPTIONS,
     "[CONTEST] PROBLEM ANSWER\n"
     "       gridwalk check --protocol testlib INPUT OUTPUT ANSWER [REPORT [-appes]]\n"
     "       gridwalk check --protocol kattis INPUT ANSWER FEEDBACK_DIR < OUTPUT",
     N_("judge an answer, and name the first rule that it breaks"),
     "./mine < 01.in | gridwalk check 01.in -"},
    {"validate", run_validate, JUDGE_OPTIONS | CASE_OPTIONS, "CONTEST [FILE...]",
     N_("hold a test file to the contest's limits, layout and promises"),
     "gridwalk validate castle tests/*.in"},
    {"stress", run_stress,
     OPTION(COUNT) | OPTION(SEED) | OPTION(SIZE) | OPTION(TESTS) | OPTION(FILES),
     "CONTEST -- COMMAND...", N_("find a small input on which a program fails"),
     "gridwalk stress maze -- ./mine"},
    {"generate", run_generate,
     OPTION(COUNT) | OPTION(SEED) | OPTION(SIZE) | OPTION(FILL) | OPTION(SHAPE) | OPTION(UNIQUE) |
         OPTION(YES) | OPTION(DIFFICULTY) | OPTION(SYMMETRIC) | OPTION(OUT) | OPTION(PACKAGE) |
         OPTION(FORCE),
     "KIND", N_("make new problems"), "gridwalk generate tracks --size 10x10 --difficulty hard"},
    {"contests", run_contests, 0, "[CONTEST]",
     N_("list the contest problems, or print one's description"),
     "gridwalk contests pawn > mine.txt"},
    {"hint", run_hint, OPTION(ALL) | OPTION(MARKS), "[FILE...]",
     N_("show the easiest next deduction, and why it holds"),
     "gridwalk generate tracks | gridwalk hint"},
    {"draw", run_draw,
     OPTION(SOLVED) | OPTION(SVG) | OPTION(CROP) | OPTION(TITLE) | OPTION(PER_SHEET) | OPTION(OUT) |
         OPTION(FORCE),
     "[FILE...]", N_("draw problems in the terminal or as SVG"),
     "gridwalk generate tracks --count 6 | gridwalk draw --svg > sheet.svg"},
    {"convert", run_convert, OPTION(TO), "--to FORMAT [FILE...]",
     N_("write problems in another format"), "echo '6 6 3 3' | gridwalk convert --to grid"},
    {"combine", run_combine, 0, "[FILE...]",
     N_("rebuild an exact count from 'count --mod --json' results"),
     "gridwalk combine residues.jsonl"},
};

static void print_overview(void) {
    puts(tr("gridwalk: an exact solver for path problems on grids\n\n"
            "usage: gridwalk COMMAND [OPTIONS] [FILE...]\n"
            "       gridwalk COMMAND --help\n"
            "       gridwalk --version\n\n"
            "Without a file, or with -, it reads standard input. It recognises these formats:"));
    printf("  %s\n", format_names(GW_FORMAT_GRID, (char[NAMES_SIZE]){0}));
    puts(tr("\ncommands:"));
    for (size_t i = 0; i < ARRAY_LENGTH(COMMANDS); i++)
        printf("  %-9s %s\n", COMMANDS[i].name, tr(COMMANDS[i].summary));
    puts(tr("\ncommon options:"));
    print_option_help(COMMON_OPTIONS);
    puts(tr("\nexamples:"));
    for (size_t i = 0; i < 5; i++)
        printf("  %s\n", COMMANDS[i].example);
    puts(tr("\nexit codes: 0 answered; 1 no path, or a check failed; 2 bad usage or input;\n"
            "            3 unknown, because a limit ended the work"));
}

/* The output of judge and draw has a fixed form. */
static option_set options_of(const struct command *command) {
    bool has_json = command->run != run_judge && command->run != run_draw;
    return (command->options | COMMON_OPTIONS) & ~(has_json ? 0 : OPTION(JSON));
}

static void print_command_help(const struct command *command) {
    printf(tr("gridwalk %s: %s\n\nusage: gridwalk %s %s\n\noptions:\n"), command->name,
           tr(command->summary), command->name, command->arguments);
    print_option_help(options_of(command));
    if (command->run == run_generate)
        printf(tr("\nkinds:\n  %s\n"), format_names(GW_FORMAT_CASTLE, (char[NAMES_SIZE]){0}));
    if (strstr(command->arguments, "CONTEST") || command->run == run_generate)
        puts(tr("\nA contest is castle, pawn, maze, another name from 'gridwalk contests', or a "
                "file like theirs."));
    printf(tr("\nexample:\n  %s\n"), command->example);
}

static const struct command *find_command(const char *name) {
    for (size_t i = 0; i < ARRAY_LENGTH(COMMANDS); i++)
        if (strcmp(COMMANDS[i].name, name) == 0)
            return &COMMANDS[i];
    complain("unknown command '%s'; see 'gridwalk --help'", name);
    return NULL;
}

static int run_session(const struct command *command, session *s) {
    if (apply_options(&s->options, s->context) != GW_OK)
        return complain("%s", gw_message(s->context));
    watch_work(s->context);
    catch_interrupts(s->context);
    int code = take_format(s)              ? command->run(s)
               : command->run == run_check ? check_usage_code(&s->options)
                                           : EXIT_BAD;
    if (!output_is_broken())
        fflush(stdout); /* this may wait, and a signal should still be caught then */
    catch_interrupts(NULL);
    return code;
}

static int run_command(const struct command *command, char **argv, context_fn *prepare) {
    session s = {.file = "", .started = clock_seconds()};
    if (!parse_options(argv, options_of(command), &s.options))
        return command->run == run_check ? check_usage_code(&s.options) : EXIT_BAD;
    if (has_option(&s.options, OPT_HELP)) {
        print_command_help(command);
        return EXIT_ANSWERED;
    }
    s.json = has_option(&s.options, OPT_JSON);
    s.time_limit = s.options.value[OPT_TIME_LIMIT];
    s.context = gw_context_new();
    s.record = gw_record_new();
    if (s.context && prepare)
        prepare(s.context);
    int code = s.context && s.record ? run_session(command, &s) : out_of_memory();
    gw_contest_free(s.contest);
    gw_record_free(s.record);
    gw_context_free(s.context);
    return code;
}

static int dispatch(char **argv, context_fn *prepare) {
    if (!argv[1])
        return complain("which command? See 'gridwalk --help'");
    if (strcmp(argv[1], "--version") == 0) {
        printf("gridwalk %s\n", gw_version());
        return EXIT_ANSWERED;
    }
    bool help = strcmp(argv[1], "--help") == 0 || strcmp(argv[1], "-h") == 0 ||
                strcmp(argv[1], "help") == 0;
    if (help && !argv[2]) {
        print_overview();
        return EXIT_ANSWERED;
    }
    const struct command *command = find_command(argv[1 + help]);
    if (!command)
        return EXIT_BAD;
    if (!help)
        return run_command(command, argv + 1, prepare);
    print_command_help(command);
    return EXIT_ANSWERED;
}

int run_gridwalk(char **argv, context_fn *prepare) {
    set_language(take_language(argv + 1));
    return finish_output(dispatch(argv, prepare));
}
