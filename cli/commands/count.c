#include <inttypes.h>
#include <string.h>

#include "checkpoint.h"
#include "commands/commands.h"

enum { BAR_WIDTH = 30, CHECKPOINT_MS = 600000 };

static int put_moduli(session *s, gw_problem *problem) {
    uint64_t *moduli = NULL;
    size_t count = 0;
    gw_status status = gw_plan_moduli(s->context, problem, &moduli, &count);
    report_stats(s);
    if (status != GW_OK)
        return report_failure(s, status);
    if (s->json) {
        gw_record_moduli(begin_json(s, "planned"), moduli, count);
        end_json(s);
    } else {
        erase_progress();
        fputs(s->number > 1 ? "---\n" : "", stdout);
        for (size_t i = 0; i < count; i++)
            printf("%" PRIu64 "\n", moduli[i]);
    }
    gw_moduli_free(moduli);
    return EXIT_ANSWERED;
}

/* A number as a share of 10^width. */
static double scaled(const char *digits, size_t width) {
    double value = 0;
    for (size_t i = strlen(digits), place = 0; place < width; place++)
        value = (value + (i > 0 ? digits[--i] - '0' : 0)) / 10;
    return value;
}

static void put_bar(double share) {
    static const char *const EIGHTHS[] = {"", "▏", "▎", "▍", "▌", "▋", "▊", "▉"};
    bool blocks = output_style() == GW_STYLE_COLOR;
    int eighths = (int)(share * BAR_WIDTH * 8 + 0.5);
    fputs(eighths >= (blocks ? 1 : 8) ? "  " : "", stdout);
    for (int i = 0; i < eighths / 8; i++)
        fputs(blocks ? "█" : "#", stdout);
    fputs(blocks ? EIGHTHS[eighths % 8] : "", stdout);
}

static void put_table(const session *s, const gw_tally *tally) {
    size_t width = strlen("paths");
    int64_t steps = 0;
    const char *ways = gw_tally_total(tally);
    for (size_t i = 0; ways; ways = gw_tally_length(tally, i++, &steps))
        width = strlen(ways) > width ? strlen(ways) : width;
    double largest = 0;
    for (size_t i = 0; (ways = gw_tally_length(tally, i, &steps)) != NULL; i++)
        largest = scaled(ways, width) > largest ? scaled(ways, width) : largest;
    bool bars = is_terminal(stdout) && !has_option(&s->options, OPT_MOD);
    printf("%ssteps  %*s\n", s->number > 1 ? "\n" : "", (int)width, "paths");
    for (size_t i = 0; (ways = gw_tally_length(tally, i, &steps)) != NULL; i++) {
        printf("%5" PRId64 "  %*s", steps, (int)width, ways);
        if (bars)
            put_bar(scaled(ways, width) / largest);
        putchar('\n');
    }
    printf("total  %*s\n", (int)width, gw_tally_total(tally));
}

static gw_status count_and_save(session *s, const gw_problem *problem, checkpoint_file *file,
                                gw_tally **tally) {
    const options *options = &s->options;
    uint64_t interval = has_option(options, OPT_CHECKPOINT_EVERY)
                            ? options->value[OPT_CHECKPOINT_EVERY]
                            : CHECKPOINT_MS;
    extend_grace(true);
    gw_status status = gw_count_resumable(in_time(s), problem, &file->store, interval, tally);
    extend_grace(false);
    return status;
}

/* The session's state is the checkpoint, or NULL. */
static int count(session *s, gw_problem *problem) {
    checkpoint_file *file = s->state;
    gw_tally *tally = NULL;
    uint64_t fingerprint = 0, bits = 0;
    bool is_residue = s->json && has_option(&s->options, OPT_MOD);
    gw_status status = is_residue ? gw_fingerprint(s->context, problem, &fingerprint) : GW_OK;
    if (is_residue && status == GW_OK)
        status = gw_count_bound(in_time(s), problem, &bits);
    if (status == GW_OK)
        status =
            file ? count_and_save(s, problem, file, &tally) : gw_count(in_time(s), problem, &tally);
    report_stats(s);
    if (file && status == GW_BAD_INPUT)
        return complain("%s: %s; it is left as it is", file->path,
                        file->read_error ? describe_error(file->read_error)
                                         : gw_message(s->context));
    if (status != GW_OK)
        return report_failure(s, status);
    erase_progress();
    if (s->json) {
        gw_record_tally(begin_json(s, "counted"), tally);
        if (is_residue)
            gw_record_identity(s->record, fingerprint, bits);
        end_json(s);
    } else if (gw_tally_has_lengths(tally)) {
        put_table(s, tally);
    } else {
        puts(gw_tally_total(tally));
    }
    gw_tally_free(tally);
    return EXIT_ANSWERED;
}

static int keep_only_problem(session *s, gw_problem *problem) {
    s->stop = s->state != NULL;
    if (s->stop)
        return complain("%s: a checkpoint is for one problem, and here is a second", s->file);
    s->keeps_problem = true;
    s->state = problem;
    return EXIT_ANSWERED;
}

/* The checkpoint goes only once the answer is safely out. */
static int count_with_checkpoint(session *s, gw_problem *problem) {
    checkpoint_file file;
    if (!open_checkpoint(&file, s->options.text[OPT_CHECKPOINT]))
        return EXIT_BAD;
    s->state = &file;
    int code = count(s, problem);
    s->state = NULL;
    close_checkpoint(&file);
    if (code == EXIT_ANSWERED && file.exists && fflush(stdout) == 0 && !output_is_broken() &&
        !was_interrupted())
        remove_file(file.path);
    if (code == EXIT_UNKNOWN)
        complain(file.exists ? N_("%s holds the work; run the same command to go on")
                             : N_("%s was not written, so the work is not saved"),
                 file.path);
    return code;
}

static int count_only_problem(session *s) {
    int code = for_each_problem(s, keep_only_problem);
    gw_problem *problem = s->state;
    if (problem && code == EXIT_ANSWERED)
        code = count_with_checkpoint(s, problem);
    gw_problem_free(problem);
    return code;
}

int run_count(session *s) {
    const options *options = &s->options;
    if (has_option(options, OPT_CHECKPOINT_EVERY) && !has_option(options, OPT_CHECKPOINT))
        return complain("--checkpoint-every needs --checkpoint FILE");
    if (has_option(options, OPT_MODULI))
        return only_options(options, ~(OPTION(UP_TO) | OPTION(MOD) | OPTION(CHECKPOINT)),
                            "--moduli")
                   ? for_each_problem(s, put_moduli)
                   : EXIT_BAD;
    if (has_option(options, OPT_UP_TO) &&
        !only_options(options, ~(OPTION(MOD) | OPTION(BY_LENGTH)), "--up-to"))
        return EXIT_BAD;
    return has_option(options, OPT_CHECKPOINT) ? count_only_problem(s) : for_each_problem(s, count);
}
