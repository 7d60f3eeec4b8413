#include <string.h>

#include "commands/commands.h"
#include "contest/contest.h"

static void show_two_paths(session *s, const validation *result) {
    for (int i = 0; i < 2; i++) {
        draft numbers = {0};
        put_cell_numbers(&numbers, result->castle, result->paths[i]);
        put_draft(&numbers);
        put_picture(s, result->castle, result->paths[i]);
    }
}

static void put_json(const session *s, const validation *result) {
    begin_json(s, result->status == GW_OK ? "valid" : "invalid");
    add_json(s, "file", s->file);
    if (result->status != GW_OK) {
        gw_record_number(s->record, "line", result->line);
        gw_record_number(s->record, "column", result->column);
        add_json(s, "message", result->message);
    }
    if (result->paths[1])
        gw_record_texts(
            s->record, "paths",
            (const char *[]){gw_path_moves(result->paths[0]), gw_path_moves(result->paths[1])}, 2);
    end_json(s);
}

/* testlib's log of the bounds that a test reaches. The path may be NULL. */
static bool write_overview(const char *path, const validation *result) {
    char log[80 * MOST_VARIABLES] = "";
    for (const variable *v = result->variables; v < result->variables + MOST_VARIABLES && v->name;
         v++)
        sprintf(log + strlen(log), "%s\"%s\":%s%s", *log ? "\n" : "", v->name,
                v->at_least ? " min-value-hit" : "", v->at_most ? " max-value-hit" : "");
    if (path && (strcmp(path, "stdout") == 0 || strcmp(path, "stderr") == 0))
        return fprintf(strcmp(path, "stdout") == 0 ? stdout : stderr, "%s\n", log) > 0;
    return !path || write_line(path, log);
}

/* Kattis gives the test on standard input, and passes on a problem's own flags, such as max_n=20.
 */
static void drop_kattis_flags(options *options) {
    int files = 0;
    for (int i = 0; i < options->word_count; i++) {
        char *word = options->words[i];
        if (strcmp(word, "-") == 0 || path_exists(word))
            options->words[files++] = word;
        else
            complain("note: '%s' is no file, so it is ignored as one of the judge's flags", word);
    }
    options->word_count = files;
}

static int validate_file(session *s, const char *path) {
    blob text;
    if (!load_file(path, &text))
        return EXIT_BAD;
    s->file = display_name(path);
    begin_problem(s);
    validation result = validate_test(s->context, s->format, text);
    report_stats(s);
    erase_progress();
    if (result.status != GW_OK && result.status != GW_WRONG) {
        report_failure(s, result.status);
    } else if (s->json) {
        put_json(s, &result);
    } else if (result.status == GW_OK) {
        put_line(stdout, "%s: valid", s->file);
    } else {
        put_line(stdout, "%s:%zu:%zu: %s", s->file, result.line, result.column, result.message);
        if (result.paths[1])
            show_two_paths(s, &result);
    }
    bool logged = result.status != GW_OK || write_overview(s->options.text[OPT_OVERVIEW], &result);
    validation_free(&result);
    free(text.bytes);
    return logged ? exit_code_of(result.status) : EXIT_BAD;
}

int run_validate(session *s) {
    if (!take_kind(s, "validate", false))
        return EXIT_BAD;
    if (s->options.value[OPT_PROTOCOL] == PROTOCOL_KATTIS)
        drop_kattis_flags(&s->options);
    int code = s->options.word_count ? EXIT_ANSWERED : validate_file(s, "-");
    for (int i = 0; i < s->options.word_count && goes_on(s); i++)
        code = worse(code, validate_file(s, s->options.words[i]));
    if (s->options.value[OPT_PROTOCOL] == PROTOCOL_KATTIS && code <= EXIT_NO)
        return code == EXIT_ANSWERED ? KATTIS_ACCEPTED : KATTIS_REJECTED;
    return code;
}
