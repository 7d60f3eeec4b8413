#include <stdlib.h>

#include "commands/commands.h"
#include "contest/contest.h"

static void show_two_paths(session *s, const validation *result) {
    for (int i = 0; i < 2; i++) {
        put_cell_numbers(stdout, result->castle, result->paths[i]);
        put_picture(s, result->castle, result->paths[i]);
    }
}

static void put_json(const session *s, const validation *result) {
    begin_json(s, result->status == GW_OK ? "valid" : "invalid");
    put_json_string("file", s->file);
    if (result->status != GW_OK) {
        printf(",\"line\":%zu,\"column\":%zu", result->line, result->column);
        put_json_string("message", result->message);
    }
    if (result->paths[1])
        printf(",\"paths\":[\"%s\",\"%s\"]", gw_path_moves(result->paths[0]),
               gw_path_moves(result->paths[1]));
    end_json();
}

static int validate_file(session *s, const char *path) {
    blob text;
    if (!load_file(path, &text))
        return EXIT_BAD;
    s->file = display_name(path);
    s->number++;
    s->started = clock_seconds();
    validation result = validate_test(s->context, s->format, text);
    report_stats(s);
    erase_progress();
    if (result.status != GW_OK && result.status != GW_WRONG) {
        report_failure(s, result.status);
    } else if (s->json) {
        put_json(s, &result);
    } else if (result.status == GW_OK) {
        printf("%s: valid\n", s->file);
    } else {
        printf("%s:%zu:%zu: %s\n", s->file, result.line, result.column, result.message);
        if (result.paths[1])
            show_two_paths(s, &result);
    }
    validation_free(&result);
    free(text.bytes);
    return exit_code_of(result.status);
}

int run_validate(session *s) {
    if (!take_kind(s, "validate", false))
        return EXIT_BAD;
    int code = s->options.word_count ? EXIT_ANSWERED : validate_file(s, "-");
    for (int i = 0; i < s->options.word_count && !was_interrupted(); i++)
        code = worse(code, validate_file(s, s->options.words[i]));
    if (s->options.value[OPT_PROTOCOL] == PROTOCOL_KATTIS && code <= EXIT_NO)
        return code == EXIT_ANSWERED ? KATTIS_ACCEPTED : KATTIS_REJECTED;
    return code;
}
