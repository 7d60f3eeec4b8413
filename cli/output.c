#include "output.h"

#include <errno.h>
#include <stdarg.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "progress.h"

static int write_error; /* errno of the first failed write */

bool output_is_broken(void) {
    if (!write_error && ferror(stdout))
        write_error = errno ? errno : EIO;
    return write_error != 0;
}

/* Keeps messages in order with the answers when both go to one place. */
static void begin_message(void) {
    erase_progress();
    fflush(stdout);
    output_is_broken();
}

int complain(const char *format, ...) {
    begin_message();
    va_list arguments;
    va_start(arguments, format);
    fputs("gridwalk: ", stderr);
    vfprintf(stderr, format, arguments);
    fputc('\n', stderr);
    va_end(arguments);
    return EXIT_BAD;
}

void complain_about(const gw_context *context, const char *file) {
    size_t line = 0, column = 0;
    gw_position(context, &line, &column);
    begin_message();
    if (line)
        fprintf(stderr, "%s:%zu:%zu: %s\n", file, line, column, gw_message(context));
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
    /* A reader that has seen enough, like head, needs no message. */
    if (write_error && write_error != EPIPE)
        fprintf(stderr, "gridwalk: cannot write the output: %s\n", strerror(write_error));
    return write_error ? EXIT_BAD : code;
}

bool output_is_terminal(void) {
    return isatty(STDOUT_FILENO);
}

gw_style output_style(void) {
    const char *no_color = getenv("NO_COLOR"), *terminal = getenv("TERM");
    bool plain = (no_color && *no_color) || (terminal && strcmp(terminal, "dumb") == 0);
    return output_is_terminal() && !plain ? GW_STYLE_COLOR : GW_STYLE_ASCII;
}

/* Bytes outside ASCII are written as code points, so the line is valid whatever a program printed.
 */
void put_json_string(const char *key, const char *text) {
    printf(",\"%s\":\"", key);
    for (const unsigned char *at = (const unsigned char *)text; *at; at++) {
        if (*at == '"' || *at == '\\' || *at == '\n')
            printf("\\%c", *at == '\n' ? 'n' : *at);
        else if (*at < ' ' || *at > '~')
            printf("\\u%04x", *at);
        else
            putchar_unlocked(*at);
    }
    putchar('"');
}

/* printf would take most of the time of listing paths. */
static void put_number(FILE *out, char before, int64_t number) {
    char digits[20];
    int length = 0;
    do
        digits[length++] = (char)('0' + number % 10);
    while (number /= 10);
    if (before)
        putc_unlocked(before, out);
    while (length > 0)
        putc_unlocked(digits[--length], out);
}

void put_json_path(const gw_path *path) {
    const gw_cell *cells = gw_path_cells(path);
    fputs(",\"path\":", stdout);
    for (size_t i = 0; i <= gw_path_steps(path); i++) {
        putchar_unlocked(i ? ',' : '[');
        put_number(stdout, '[', cells[i].row);
        put_number(stdout, ',', cells[i].col);
        putchar_unlocked(']');
    }
    putchar(']');
}

void put_cell_numbers(FILE *out, const gw_problem *problem, const gw_path *path) {
    const gw_cell *cells = gw_path_cells(path);
    int64_t cols = gw_problem_size(problem, GW_COLUMN);
    for (size_t i = 0; i <= gw_path_steps(path); i++)
        put_number(out, i ? ' ' : '\0', cells[i].row * cols + cells[i].col);
    putc('\n', out);
}
