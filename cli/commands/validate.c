#include <inttypes.h>
#include <string.h>
#include <strings.h>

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

/* As in testlib, "stdout" and "stderr" name those streams. Nothing is written for a NULL path. */
static bool write_for_testlib(const char *path, draft *text) {
    FILE *stream = !path                         ? NULL
                   : strcmp(path, "stdout") == 0 ? stdout
                   : strcmp(path, "stderr") == 0 ? stderr
                                                 : NULL;
    bool written = draft_close(text);
    if (written && stream)
        fwrite(text->text.bytes, 1, text->text.size, stream);
    else if (written && path)
        written = write_text(path, text->text.bytes, "");
    free(text->text.bytes);
    return written;
}

static bool write_bounds_reached(const options *options, const validation *result) {
    draft log = {0};
    for (const variable *v = result->variables; v < result->variables + MOST_VARIABLES && v->name;
         v++)
        draft_printf(&log, "\"%s\":%s%s\n", v->name, v->at_least ? " min-value-hit" : "",
                     v->at_most ? " max-value-hit" : "");
    return write_for_testlib(options->text[OPT_OVERVIEW], &log);
}

/* Only mazes come in cases. A valid test has none of the characters that testlib would escape. */
static bool write_cases(const options *options, gw_format kind, const char *test) {
    draft markup = {0}, wanted = {0};
    uint64_t number = 0;
    draft_put(&markup, "MU\xf3\x01");
    for (int length; *test; test += length) {
        length = (int)strcspn(test, "\n") + 1;
        if (kind == GW_FORMAT_MAZE && *test >= '1' && *test <= '9')
            draft_printf(&markup, "!c%" PRIu64 ";", ++number);
        draft_printf(&markup, "%.*s", length, test);
        if (number && number == options->value[OPT_CASE])
            draft_printf(&wanted, "%.*s", length, test);
    }
    const char *case_path =
        has_option(options, OPT_CASE_FILE) ? options->text[OPT_CASE_FILE] : "stdout";
    bool has_markup = write_for_testlib(options->text[OPT_MARKUP], &markup);
    return write_for_testlib(wanted.text.size ? case_path : NULL, &wanted) && has_markup;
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

/* The session has a state if the castles are Luogu's. */
static int validate_file(session *s, const char *path) {
    blob text;
    if (!load_file(path, &text))
        return EXIT_BAD;
    s->file = display_name(path);
    begin_problem(s);
    validation result = validate_test(s->context, s->format, s->state != NULL, text);
    report_stats(s);
    erase_progress();
    if (result.status != GW_OK && result.status != GW_WRONG) {
        report_failure(s, result.status);
    } else if (s->json) {
        put_json(s, &result);
    } else if (result.status == GW_OK) {
        put_line(has_option(&s->options, OPT_CASE) ? stderr : stdout, "%s: valid", s->file);
    } else {
        put_line(stdout, "%s:%zu:%zu: %s", s->file, result.line, result.column, result.message);
        if (result.paths[1])
            show_two_paths(s, &result);
    }
    bool logged = result.status != GW_OK || (write_bounds_reached(&s->options, &result) &&
                                             write_cases(&s->options, s->format, text.bytes));
    validation_free(&result);
    free(text.bytes);
    return logged ? exit_code_of(result.status) : EXIT_BAD;
}

int run_validate(session *s) {
    if (!take_kind(s, "validate", false))
        return EXIT_BAD;
    char *name = s->options.words[-1];
    s->state = strcasecmp(name, "P8642") == 0 ? name : NULL;
    if (s->options.value[OPT_PROTOCOL] == PROTOCOL_KATTIS)
        drop_kattis_flags(&s->options);
    int code = s->options.word_count ? EXIT_ANSWERED : validate_file(s, "-");
    for (int i = 0; i < s->options.word_count && goes_on(s); i++)
        code = worse(code, validate_file(s, s->options.words[i]));
    if (s->options.value[OPT_PROTOCOL] == PROTOCOL_KATTIS && code <= EXIT_NO)
        return code == EXIT_ANSWERED ? KATTIS_ACCEPTED : KATTIS_REJECTED;
    return code;
}
