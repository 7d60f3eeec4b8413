#include <stdlib.h>
#include <string.h>

#include "commands/commands.h"
#include "contest/judge.h"
#include "contest/ruling.h"

enum { MOST_VARIABLES = 32, NAME_SIZE = 64 };

typedef struct validation {
    blob test;
    gw_status status;
    size_t line, column;
    char message[RULING_MESSAGE_SIZE];
    struct variable {
        char name[NAME_SIZE];
        bool is_least, is_most; /* whether the test reaches its bounds */
    } variables[MOST_VARIABLES + 1];
    draft markup;         /* the test so far, with its cases marked */
    size_t cases, marked; /* how many cases and bytes that has */
    uint64_t wanted_case;
    size_t wanted[2]; /* where that case begins and ends, or 0 */
    gw_problem *problem;
    gw_path *paths[2]; /* if it promises one */
} validation;

static void mark_up_to(validation *v, size_t end) {
    for (; v->marked < end; v->marked++) {
        const char *at = &v->test.bytes[v->marked];
        draft_put(&v->markup, *at == '!' || *at == '\\' ? "\\" : ""); /* as testlib escapes them */
        draft_add(&v->markup, at, 1);
    }
}

static void note_value(void *user, const gw_test_value *value) {
    validation *v = user;
    struct variable *at = v->variables;
    while (*at->name && strcmp(at->name, value->name) != 0)
        at++;
    if (!*at->name)
        snprintf(at->name, NAME_SIZE, "%s", value->name);
    at->is_least |= value->is_least;
    at->is_most |= value->is_most;
    if (value->case_number <= v->cases)
        return;
    v->cases = value->case_number;
    mark_up_to(v, value->case_start);
    draft_printf(&v->markup, "!c%zu;", v->cases);
    if (v->cases >= v->wanted_case && v->cases - v->wanted_case < 2)
        v->wanted[v->cases - v->wanted_case] = value->case_start;
}

static bool keep_path(void *user, const gw_path *path) {
    validation *v = user;
    gw_context *context = gw_context_new();
    gw_path **slot = &v->paths[v->paths[0] != NULL];
    if (context)
        gw_path_new(context, *gw_path_cells(path), gw_path_moves(path), slot);
    gw_context_free(context);
    return *slot && !v->paths[1];
}

/* Of the first case that has several. */
static void find_two_paths(session *s, validation *v) {
    const gw_contest_info *about = gw_describe_contest(s->contest);
    gw_reader *reader = NULL;
    gw_problem *whole = NULL;
    open_test(s->context, s->contest, s->format, v->test, &reader);
    while (reader && !v->paths[1] && gw_read(s->context, reader, &whole) == GW_OK) {
        gw_problem_free(v->problem);
        gw_path_free(v->paths[0]);
        v->problem = whole;
        v->paths[0] = NULL;
        gw_problem *best = NULL;
        if (!about->has_aim || gw_narrow(s->context, whole, about->aim, &best) == GW_OK)
            gw_list(s->context, best ? best : whole, keep_path, v);
        gw_problem_free(best);
    }
    gw_reader_free(reader);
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
    for (const struct variable *v = result->variables; *v->name; v++)
        draft_printf(&log, "\"%s\":%s%s\n", v->name, v->is_least ? " min-value-hit" : "",
                     v->is_most ? " max-value-hit" : "");
    return write_for_testlib(options->text[OPT_OVERVIEW], &log);
}

static bool write_cases(const options *options, validation *v) {
    draft markup = {0}, wanted = {0};
    mark_up_to(v, has_option(options, OPT_MARKUP) ? v->test.size : 0);
    draft_printf(&markup, "MU\xf3\x01%s", draft_close(&v->markup) ? v->markup.text.bytes : "");
    if (v->wanted_case && v->wanted_case <= v->cases)
        draft_add(&wanted, v->test.bytes + v->wanted[0],
                  (v->wanted[1] ? v->wanted[1] : v->test.size) - v->wanted[0]);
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

static int validate_file(session *s, const char *path) {
    validation result = {.wanted_case = s->options.value[OPT_CASE]};
    if (!load_file(path, &result.test))
        return EXIT_BAD;
    s->file = display_name(path);
    begin_problem(s);
    result.status = gw_contest_validate(
        s->context, s->contest, result.test.bytes, result.test.size,
        s->options.given & (OPTION(OVERVIEW) | CASE_OPTIONS) ? note_value : NULL, &result);
    gw_position(s->context, &result.line, &result.column);
    snprintf(result.message, sizeof result.message, "%s", gw_message(s->context));
    report_stats(s);
    if (strcmp(gw_reason(s->context), "several-paths") == 0)
        find_two_paths(s, &result);
    erase_progress();
    if (result.status != GW_OK && result.status != GW_WRONG) {
        report_failure(s, result.status);
    } else if (s->json) {
        put_json(s, &result);
    } else if (result.status == GW_OK) {
        put_line(has_option(&s->options, OPT_CASE) ? stderr : stdout, "%s: valid", s->file);
    } else {
        put_line(stdout, "%s:%zu:%zu: %s", s->file, result.line, result.column, result.message);
        for (int i = 0; result.paths[1] && i < 2; i++) {
            put_moves(stdout, result.problem, result.paths[i]);
            put_picture(s, result.problem, result.paths[i]);
        }
    }
    bool logged = result.status != GW_OK ||
                  (write_bounds_reached(&s->options, &result) && write_cases(&s->options, &result));
    gw_problem_free(result.problem);
    gw_path_free(result.paths[0]);
    gw_path_free(result.paths[1]);
    free(result.markup.text.bytes);
    free(result.test.bytes);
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
