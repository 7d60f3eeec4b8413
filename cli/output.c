#include "output.h"

#include <errno.h>
#include <stdarg.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

#include "progress.h"
#include "system/interrupt.h"
#include "system/system.h"

enum { LONGEST_LINE = 16384 };

static int write_error; /* errno of the first failed write */
static bool closed, is_relayed;

bool output_is_broken(void) {
    if (!write_error && ferror(stdout))
        write_error = errno ? errno : EIO;
    return write_error != 0;
}

void mark_output_relayed(void) {
    is_relayed = true;
}

bool output_is_watched(void) {
    return !is_relayed && is_terminal(stdout);
}

bool output_is_stored(void) {
    struct stat target;
    fflush(stdout);
    if (output_is_broken() || was_interrupted())
        return false;
    bool is_file = fstat(fileno(stdout), &target) == 0 && S_ISREG(target.st_mode);
    return is_file ? flush_to_disk(fileno(stdout)) : !is_relayed;
}

/* Keeps messages in order with the answers when both go to one place. */
static void begin_message(void) {
    erase_progress();
    if (closed)
        return;
    if (!output_is_broken())
        fflush(stdout);
    output_is_broken();
}

/* How many bytes of a printable UTF-8 character start here, or 0. */
static size_t printable_length(const unsigned char *at) {
    if (*at < 0x80)
        return *at >= ' ' && *at != 0x7f;
    size_t length = 2U + (*at >= 0xe0) + (*at >= 0xf0);
    for (size_t i = 1; i < length; i++)
        if ((at[i] & 0xc0) != 0x80)
            return 0;
    bool overlong = *at < 0xc2 || (*at == 0xe0 && at[1] < 0xa0) || (*at == 0xf0 && at[1] < 0x90);
    bool control = *at == 0xc2 && at[1] < 0xa0;
    bool reorders = *at == 0xe2 && ((at[1] == 0x80 && at[2] >= 0xa8 && at[2] <= 0xae) ||
                                    (at[1] == 0x81 && at[2] >= 0xa6 && at[2] <= 0xa9));
    return overlong || control || reorders || *at > 0xf4 ? 0 : length;
}

void put_escaped(FILE *out, const char *text, size_t size) {
    for (size_t at = 0; at < size;) {
        size_t length = printable_length((const unsigned char *)text + at);
        if (length)
            fwrite(text + at, 1, length, out);
        else
            fprintf(out, "\\x%02x", (unsigned char)text[at]);
        at += length ? length : 1;
    }
}

PRINTF_FROM(2, 0) static void put_formatted(FILE *out, const char *format, va_list arguments) {
    char line[LONGEST_LINE];
    vsnprintf(line, sizeof line, tr(format), arguments);
    put_escaped(out, line, strlen(line));
    fputc('\n', out);
    if (out == stderr) /* which is buffered on Windows */
        fflush(out);
}

void put_line(FILE *out, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    put_formatted(out, format, arguments);
    va_end(arguments);
}

int complain(const char *format, ...) {
    begin_message();
    va_list arguments;
    va_start(arguments, format);
    fputs("gridwalk: ", stderr);
    put_formatted(stderr, format, arguments);
    va_end(arguments);
    return EXIT_BAD;
}

int out_of_memory(void) {
    complain("out of memory");
    return EXIT_UNKNOWN;
}

void complain_about(const gw_context *context, const char *file) {
    size_t line = 0, column = 0;
    gw_position(context, &line, &column);
    begin_message();
    if (line)
        put_line(stderr, "%s:%zu:%zu: %s", file, line, column, gw_message(context));
    else
        complain("%s: %s", file, gw_message(context));
}

int exit_code_of(gw_status status) {
    switch (status) {
    case GW_OK:
    case GW_END:
        return EXIT_ANSWERED;
    case GW_NONE:
    case GW_WRONG:
        return EXIT_NO;
    case GW_BAD_INPUT:
    case GW_BAD_ARGUMENT:
        return EXIT_BAD;
    default:
        return EXIT_UNKNOWN;
    }
}

int finish_output(int code) {
    begin_message();
    if (fclose(stdout) != 0 && !write_error && errno != EBADF)
        write_error = errno;
    closed = true;
    /* A reader that has seen enough, like head, needs no message. */
    if (write_error && !is_closed_pipe(write_error) && !was_interrupted())
        put_line(stderr, "gridwalk: cannot write the output: %s", describe_error(write_error));
    if (was_interrupted())
        put_line(stderr, "gridwalk: %s", tr(INTERRUPTED_MESSAGE));
    return was_interrupted() ? EXIT_UNKNOWN : write_error ? EXIT_BAD : code;
}

gw_style output_style(void) {
    const char *no_color = getenv("NO_COLOR"), *terminal = getenv("TERM");
    bool plain = (no_color && *no_color) || (terminal && strcmp(terminal, "dumb") == 0);
    plain |= !output_is_watched() || locale_has_other_encoding();
    return !plain && takes_escapes(stdout) ? GW_STYLE_COLOR : GW_STYLE_ASCII;
}

void put_record(FILE *out, gw_record *record) {
    const char *text = gw_record_end(record);
    erase_progress();
    if (text) {
        fputs(text, out);
        putc('\n', out);
    } else if (!write_error) {
        write_error = ENOMEM;
    }
}

bool put_draft(draft *text) {
    bool whole = draft_close(text);
    erase_progress();
    if (whole)
        fwrite(text->text.bytes, 1, text->text.size, stdout);
    free(text->text.bytes);
    return whole;
}

void put_moves(FILE *out, const gw_problem *problem, const gw_path *path) {
    if (gw_get_end_rule(problem) & (GW_FREE_START | GW_LOOP))
        fprintf(out, "(%d,%d) ", gw_path_cells(path)->row, gw_path_cells(path)->col);
    fputs(gw_path_moves(path), out);
    putc('\n', out);
}
