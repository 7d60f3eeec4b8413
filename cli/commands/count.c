#include <errno.h>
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

static void put_table(FILE *out, const session *s, const gw_tally *tally) {
    size_t width = strlen("paths");
    int64_t steps = 0;
    const char *ways = gw_tally_total(tally);
    for (size_t i = 0; ways; ways = gw_tally_length(tally, i++, &steps))
        width = strlen(ways) > width ? strlen(ways) : width;
    double largest = 0;
    for (size_t i = 0; (ways = gw_tally_length(tally, i, &steps)) != NULL; i++)
        largest = scaled(ways, width) > largest ? scaled(ways, width) : largest;
    bool bars = out == stdout && output_is_watched() && !has_option(&s->options, OPT_MOD);
    fprintf(out, "%ssteps  %*s\n", s->number > 1 ? "\n" : "", (int)width, "paths");
    for (size_t i = 0; (ways = gw_tally_length(tally, i, &steps)) != NULL; i++) {
        fprintf(out, "%5" PRId64 "  %*s", steps, (int)width, ways);
        if (bars)
            put_bar(scaled(ways, width) / largest);
        putc('\n', out);
    }
    fprintf(out, "total  %*s\n", (int)width, gw_tally_total(tally));
}

/* With --json, the session's record holds the answer. */
static void put_count(FILE *out, const session *s, const gw_tally *tally) {
    if (s->json)
        put_record(out, s->record);
    else if (gw_tally_has_lengths(tally))
        put_table(out, s, tally);
    else
        fprintf(out, "%s\n", gw_tally_total(tally));
}

/* The checkpoint goes only once the count is known to be stored: in the output, or beside it. */
static int secure_count(const session *s, checkpoint_file *file, const gw_tally *tally) {
    if (!output_is_stored()) {
        FILE *copy = open_answer(file);
        if (copy)
            put_count(copy, s, tally);
        bool is_stored = copy && fflush(copy) == 0 && flush_to_disk(fileno(copy));
        int error = errno;
        if (copy)
            fclose(copy);
        if (!is_stored)
            return complain("%s: %s; the count is %s", file->answer_path, describe_error(error),
                            gw_tally_total(tally));
        complain("note: the output may not have been stored, so the count is also in %s",
                 file->answer_path);
    }
    discard_checkpoint(file);
    return EXIT_ANSWERED;
}

static int report_unfinished(session *s, const checkpoint_file *file, gw_status status) {
    if (status == GW_BAD_INPUT)
        return complain("%s: %s; it is left as it is", file->path,
                        file->read_error ? describe_error(file->read_error)
                                         : gw_message(s->context));
    int code = report_failure(s, status);
    if (code == EXIT_UNKNOWN)
        complain(!file->exists ? N_("%s was not written, so the work is not saved")
                 : status == GW_MEMORY_LIMIT
                     ? N_("%s holds the work, and needs more memory to go on")
                     : N_("%s holds the work; run the same command to go on"),
                 file->path);
    return code;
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
    if (status != GW_OK)
        return file ? report_unfinished(s, file, status) : report_failure(s, status);
    erase_progress();
    if (s->json)
        gw_record_tally(begin_json(s, "counted"), tally);
    if (is_residue)
        gw_record_identity(s->record, fingerprint, bits);
    put_count(stdout, s, tally);
    int code = file ? secure_count(s, file, tally) : EXIT_ANSWERED;
    gw_tally_free(tally);
    return code;
}

static int keep_only_problem(session *s, gw_problem *problem) {
    s->stop = s->state != NULL;
    if (s->stop)
        return complain("%s: a checkpoint is for one problem, and here is a second", s->file);
    s->keeps_problem = true;
    s->state = problem;
    return EXIT_ANSWERED;
}

static int count_with_checkpoint(session *s, gw_problem *problem) {
    checkpoint_file file;
    if (!open_checkpoint(&file, s->options.text[OPT_CHECKPOINT]))
        return EXIT_BAD;
    s->state = &file;
    int code = count(s, problem);
    s->state = NULL;
    close_checkpoint(&file);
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
