#include "session.h"

#include <inttypes.h>
#include <stdlib.h>

enum { LARGEST_PICTURE = 100 }; /* cells a side */

int open_reader(session *s, const char *path, gw_format format, gw_reader **reader) {
    blob contents;
    *reader = NULL;
    if (!load_file(path, &contents))
        return EXIT_BAD;
    gw_status status = gw_reader_new(s->context, contents.bytes, contents.size, format, reader);
    free(contents.bytes);
    if (status != GW_OK)
        complain_about(s->context, display_name(path));
    return exit_code_of(status);
}

static bool goes_on(const session *s) {
    return !s->stop && !was_interrupted() && !output_is_broken();
}

static int report_unread(session *s, gw_status status) {
    if (exit_code_of(status) == EXIT_UNKNOWN) {
        s->number++;
        return report_failure(s, status);
    }
    if (status != GW_END)
        complain_about(s->context, s->file);
    return exit_code_of(status);
}

int for_each_problem_in(session *s, const char *path, problem_fn *handle) {
    gw_reader *reader = NULL;
    int code = open_reader(s, path, s->format, &reader);
    s->file = display_name(path);
    while (reader && goes_on(s)) {
        gw_problem *problem = NULL;
        gw_status status = gw_read(s->context, reader, &problem);
        if (status != GW_OK) {
            code = worse(code, report_unread(s, status));
            break;
        }
        if (*gw_message(s->context))
            complain("%s: note: %s", s->file, gw_message(s->context));
        s->number++;
        s->started = clock_seconds();
        s->keeps_problem = false;
        code = worse(code, handle(s, problem));
        if (!s->keeps_problem)
            gw_problem_free(problem);
    }
    gw_reader_free(reader);
    return code;
}

int for_each_problem(session *s, problem_fn *handle) {
    int code = s->options.word_count ? EXIT_ANSWERED : for_each_problem_in(s, "-", handle);
    for (int i = 0; i < s->options.word_count && goes_on(s); i++)
        code = worse(code, for_each_problem_in(s, s->options.words[i], handle));
    return code;
}

gw_format take_kind(session *s, const char *command, bool allows_tracks) {
    options *options = &s->options;
    gw_format kind =
        options->words_before_dashes ? format_named(options->words[0]) : GW_FORMAT_AUTO;
    if (kind == GW_FORMAT_AUTO || kind == GW_FORMAT_GRID ||
        (kind == GW_FORMAT_TRACKS && !allows_tracks)) {
        complain("%s needs the kind of problem first: castle, %s", command,
                 allows_tracks ? "pawn, maze or tracks" : "pawn or maze");
        return GW_FORMAT_AUTO;
    }
    if (s->format != GW_FORMAT_AUTO && s->format != kind) {
        complain("--format contradicts '%s %s'", command, format_name(kind));
        return GW_FORMAT_AUTO;
    }
    options->words++;
    options->word_count--;
    options->words_before_dashes--;
    return s->format = kind;
}

void begin_json(const session *s, const char *status) {
    erase_progress();
    printf("{\"problem\":%zu,\"status\":\"%s\"", s->number, status);
}

void end_json(void) {
    fputs("}\n", stdout);
}

int complain_of_problem(session *s, gw_status status) {
    if (!output_is_broken())
        complain("%s: problem %zu: %s%s", s->file, s->number, status == GW_NONE ? "no path: " : "",
                 gw_message(s->context));
    return exit_code_of(status);
}

int report_failure(session *s, gw_status status) {
    int code = exit_code_of(status);
    const char *reason = gw_reason(s->context), *message = gw_message(s->context);
    erase_progress();
    if (code != EXIT_BAD && s->json) {
        begin_json(s, status == GW_NONE ? "none" : "unknown");
        put_json_string("reason", reason);
        put_json_string("message", message);
        end_json();
    } else if (status == GW_NONE) {
        printf("none (%s): %s\n", reason, message);
    } else if (code != EXIT_BAD) {
        printf("unknown (%s)\n", reason);
    }
    return status == GW_NONE ? code : complain_of_problem(s, status);
}

void report_stats(const session *s) {
    if (!has_option(&s->options, OPT_STATS))
        return;
    erase_progress();
    fprintf(stderr, s->json ? "{\"problem\":%zu,\"seconds\":%.6f" : "problem %zu: seconds %.6f",
            s->number, clock_seconds() - s->started);
    uint64_t value = 0;
    const char *name = NULL;
    for (size_t i = 0; (name = gw_stat(s->context, i, &value)) != NULL; i++)
        fprintf(stderr, s->json ? ",\"%s\":%" PRIu64 : ", %s %" PRIu64, name, value);
    fputs(s->json ? "}\n" : "\n", stderr);
}

int put_picture(session *s, const gw_problem *problem, const gw_path *path) {
    char *text = NULL;
    gw_status status = gw_draw(s->context, problem, path, output_style(), &text);
    if (status != GW_OK)
        return complain_of_problem(s, status);
    erase_progress();
    fputs(text, stdout);
    gw_text_free(text);
    return EXIT_ANSWERED;
}

bool fits_terminal(const gw_problem *problem) {
    return gw_problem_size(problem, GW_ROW) <= LARGEST_PICTURE &&
           gw_problem_size(problem, GW_COLUMN) <= LARGEST_PICTURE;
}
