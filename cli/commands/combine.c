#include <inttypes.h>

#include "commands/commands.h"

static int read_file(session *s, const char *path, gw_residues *residues) {
    gw_reader *reader = NULL;
    int code = open_reader(s, path, GW_FORMAT_AUTO, &reader);
    gw_status status = reader ? gw_read_residues(in_time(s), reader, residues) : GW_OK;
    gw_reader_free(reader);
    s->file = display_name(path);
    if (status == GW_BAD_INPUT)
        complain_about(s->context, s->file);
    else if (status != GW_OK)
        report_failure(s, status);
    return worse(code, exit_code_of(status));
}

static void put_result(session *s, const gw_tally *tally) {
    int64_t steps = 0;
    const char *ways = NULL;
    if (s->json) {
        gw_record_tally(begin_json(s, "counted"), tally);
        end_json(s);
    } else {
        bool by_length = gw_tally_has_lengths(tally);
        erase_progress();
        fputs(by_length ? "steps  paths\n" : "", stdout);
        for (size_t i = 0; (ways = gw_tally_length(tally, i, &steps)) != NULL; i++)
            printf("%5" PRId64 "  %s\n", steps, ways);
        printf("%s%s\n", by_length ? "total  " : "", gw_tally_total(tally));
    }
    if (gw_tally_spares(tally) == 0)
        complain("note: with one more modulus the result would be checked");
}

static int combine(session *s, const gw_residues *residues) {
    gw_tally *tally = NULL;
    gw_status status = gw_combine(in_time(s), residues, &tally);
    report_stats(s);
    if (status == GW_OK)
        put_result(s, tally);
    else if (exit_code_of(status) == EXIT_UNKNOWN)
        report_failure(s, status);
    else
        complain("%s", gw_message(s->context));
    gw_tally_free(tally);
    return exit_code_of(status);
}

int run_combine(session *s) {
    gw_residues *residues = gw_residues_new();
    if (!residues)
        return out_of_memory();
    begin_problem(s);
    int code = s->options.word_count ? EXIT_ANSWERED : read_file(s, "-", residues);
    for (int i = 0; i < s->options.word_count && code == EXIT_ANSWERED; i++)
        code = read_file(s, s->options.words[i], residues);
    if (code == EXIT_ANSWERED)
        code = combine(s, residues);
    gw_residues_free(residues);
    return code;
}
