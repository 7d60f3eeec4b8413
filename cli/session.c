#include "session.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

#include "contest/judge.h"

enum { LARGEST_PICTURE = 100 }; /* cells a side */
enum { LONGEST_NOTE = 512 };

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

bool goes_on(const session *s) {
    return !s->stop && !was_interrupted() && !output_is_broken();
}

void begin_problem(session *s) {
    s->number++;
    s->started = clock_seconds();
}

gw_context *in_time(const session *s) {
    uint64_t spent = s->time_limit ? (uint64_t)((clock_seconds() - s->started) * 1000) : 0;
    if (s->time_limit)
        gw_set(s->context, GW_OPTION_TIME_LIMIT_MS,
               spent < s->time_limit ? s->time_limit - spent : 1);
    return s->context;
}

/* For work that is no part of a problem's answer, such as reading it or drawing a path found. */
static gw_context *with_full_time(const session *s) {
    if (s->time_limit)
        gw_set(s->context, GW_OPTION_TIME_LIMIT_MS, s->time_limit);
    return s->context;
}

static void suggest_formats(session *s, blob input) {
    bool is_unclear = strcmp(gw_reason(s->context), "unclear-format") == 0;
    char *names = NULL;
    gw_fitting_contests(s->context, input.bytes, input.size, &names);
    int first = names ? (int)strcspn(names, " ") : 0;
    if (first && !s->contest)
        complain(
            names[first]
                ? N_("it fits these contest problems: %s; try 'gridwalk judge %.*s', or --format "
                     "%.*s")
                : N_("it fits the contest problem %s; try 'gridwalk judge %.*s', or --format %.*s"),
            names, first, names, first, names);
    else if (first)
        complain("it fits another contest problem: %s", names);
    if (is_unclear)
        complain("for pawn boards, add --format pawn; for a castle, --format castle");
    gw_text_free(names);
}

static int report_unread(session *s, gw_status status, blob input) {
    if (exit_code_of(status) == EXIT_UNKNOWN) {
        s->number++;
        return report_failure(s, status);
    }
    if (status != GW_END)
        complain_about(s->context, s->file);
    if (status == GW_BAD_INPUT)
        suggest_formats(s, input);
    return exit_code_of(status);
}

/* Takes over the problem. Under an aim, the command gets one with just the best paths. */
static int handle_problem(session *s, gw_problem *problem, problem_fn *handle) {
    gw_aim aim;
    gw_status status = GW_OK;
    if (aim_of(&s->options, &aim) && !s->takes_aim_itself) {
        gw_problem *whole = problem;
        status = gw_narrow(s->context, whole, aim, &problem);
        gw_problem_free(whole);
        in_time(s);
    }
    s->keeps_problem = false;
    s->stop |= status != GW_OK && s->needs_every_problem;
    int code = status == GW_OK ? handle(s, problem) : report_failure(s, status);
    if (!s->keeps_problem)
        gw_problem_free(problem);
    return code;
}

int for_each_problem_in(session *s, const char *path, problem_fn *handle) {
    gw_reader *reader = NULL;
    blob input;
    if (!load_file(path, &input))
        return EXIT_BAD;
    int code = exit_code_of(open_test(s->context, s->contest, s->format, input, &reader));
    if (!reader)
        complain_about(s->context, display_name(path));
    s->before_file = s->number;
    char note[LONGEST_NOTE] = ""; /* on the problem before, so that a series is told once */
    s->file = display_name(path);
    while (reader && goes_on(s)) {
        gw_problem *problem = NULL;
        gw_status status = gw_read(with_full_time(s), reader, &problem);
        if (status != GW_OK) {
            code = worse(code, report_unread(s, status, input));
            break;
        }
        if (*gw_message(s->context) && strcmp(note, gw_message(s->context)) != 0)
            complain("%s: note: %s", s->file, gw_message(s->context));
        snprintf(note, sizeof note, "%s", gw_message(s->context));
        begin_problem(s);
        code = worse(code, handle_problem(s, problem, handle));
    }
    gw_reader_free(reader);
    free(input.bytes);
    return code;
}

int for_each_problem(session *s, problem_fn *handle) {
    int code = s->options.word_count ? EXIT_ANSWERED : for_each_problem_in(s, "-", handle);
    for (int i = 0; i < s->options.word_count && goes_on(s); i++)
        code = worse(code, for_each_problem_in(s, s->options.words[i], handle));
    return code;
}

gw_record *begin_json(const session *s, const char *status) {
    gw_record_begin(s->record, s->number, status);
    return s->record;
}

void add_json(const session *s, const char *key, const char *text) {
    gw_record_text(s->record, key, text, strlen(text));
}

void end_json(const session *s) {
    put_record(stdout, s->record);
}

void put_json_path(const session *s, const gw_path *path) {
    gw_record_path(begin_json(s, "solved"), path);
    end_json(s);
}

static gw_status put_text(const session *s, const gw_problem *problem, gw_format format, bool first,
                          const uint64_t *trials) {
    char *text = NULL;
    gw_status status = gw_write(s->context, problem, format, &text);
    erase_progress();
    if (text && s->json) {
        gw_record *record = begin_json(s, "written");
        add_json(s, "format", format_name(format));
        add_json(s, "text", text);
        if (trials)
            gw_record_number(record, "trials", *trials);
        end_json(s);
    } else if (text) {
        bool needs_divider = !first && format != GW_FORMAT_MAZE && format != GW_FORMAT_TRACKS;
        printf("%s%s", needs_divider ? "---\n" : "", text);
    }
    gw_text_free(text);
    return status;
}

gw_status put_problem(const session *s, const gw_problem *problem, gw_format format, bool first) {
    return put_text(s, problem, format, first, NULL);
}

static bool count_trial(void *trials, const gw_hint *hint) {
    *(uint64_t *)trials += hint->chain_length > 0;
    return true;
}

gw_status put_puzzle(const session *s, const gw_problem *problem, bool first) {
    uint64_t trials = 0;
    gw_status status = s->json ? gw_explain(in_time(s), problem, count_trial, &trials) : GW_OK;
    return status == GW_OK ? put_text(s, problem, gw_problem_format(problem), first, &trials)
                           : status;
}

void end_problems(const session *s, gw_format format) {
    if (format == GW_FORMAT_MAZE && !s->json && !was_interrupted())
        fputs("0 0 0\n", stdout);
}

int complain_of_problem(session *s, gw_status status) {
    if (!output_is_broken() && status != GW_CANCELLED)
        complain("%s: problem %zu: %s%s", s->file, s->number,
                 status == GW_NONE ? tr("no path: ") : "", gw_message(s->context));
    return exit_code_of(status);
}

int report_failure(session *s, gw_status status) {
    int code = exit_code_of(status);
    const char *reason = gw_reason(s->context), *message = gw_message(s->context);
    erase_progress();
    if (code != EXIT_BAD && s->json) {
        gw_record_report(begin_json(s, status == GW_NONE ? "none" : "unknown"), s->context);
        end_json(s);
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
    double seconds = clock_seconds() - s->started;
    if (s->json) {
        gw_record_stats(begin_json(s, NULL), s->context, (uint64_t)(seconds * 1e6));
        put_record(stderr, s->record);
        return;
    }
    erase_progress();
    fprintf(stderr, "problem %zu: seconds %.6f", s->number, seconds);
    if (*gw_engine(s->context))
        fprintf(stderr, ", engine %s", gw_engine(s->context));
    uint64_t value = 0;
    const char *name = NULL;
    for (size_t i = 0; (name = gw_stat(s->context, i, &value)) != NULL; i++)
        fprintf(stderr, ", %s %" PRIu64, name, value);
    fputc('\n', stderr);
}

int put_picture(session *s, const gw_problem *problem, const gw_path *path) {
    char *text = NULL;
    gw_status status = gw_draw(with_full_time(s), problem, path, output_style(), &text);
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
