#include "text/scanner.h"

#include <inttypes.h>
#include <stdarg.h>
#include <stdio.h>
#include <string.h>

#include "base/utf8.h"

enum { QUOTED_CHARACTERS = 24 };

bool span_starts_with(span text, const char *word) {
    for (; *word; word++, text.begin++)
        if (text.begin == text.end || upper_case(*text.begin) != upper_case(*word))
            return false;
    return true;
}

bool span_is(span text, const char *word) {
    return span_length(text) == strlen(word) && span_starts_with(text, word);
}

bool span_contains(span text, const char *word) {
    for (; text.begin < text.end; text.begin++)
        if (span_starts_with(text, word))
            return true;
    return false;
}

bool span_has_word(span text, const char *word) {
    for (span rest = text; rest.begin < rest.end; rest.begin++)
        if (span_starts_with(rest, word) &&
            (rest.begin == text.begin || !is_letter(rest.begin[-1])) &&
            (span_length(rest) == strlen(word) || !is_letter(rest.begin[strlen(word)])))
            return true;
    return false;
}

bool span_is_number(span text) {
    for (const char *at = text.begin; at < text.end; at++)
        if (!is_digit(*at))
            return false;
    return text.begin < text.end;
}

span trimmed(span text) {
    while (text.begin < text.end && (*text.begin == ' ' || *text.begin == '\t'))
        text.begin++;
    while (text.begin < text.end && (text.end[-1] == ' ' || text.end[-1] == '\t'))
        text.end--;
    return text;
}

static quotation in_words(const job *job, const char *description) {
    quotation out;
    snprintf(out.text, sizeof out.text, "%s", tr(job, description));
    return out;
}

/* A character outside ASCII may look just like the expected one, so its number is given too. */
quotation quote(const job *job, span text) {
    quotation out;
    const char *at = text.begin;
    uint32_t foreign = 0;
    size_t foreign_count = 0;
    for (int shown = 0; shown < QUOTED_CHARACTERS && at < text.end; shown++) {
        bool nul = *at == CHAR_NUL;
        uint32_t point = utf8_take(&at, text.end);
        if (point == NOT_UTF8 && !nul)
            return in_words(job, N_("bytes that are not UTF-8 (save the file as UTF-8)"));
        if (nul)
            return in_words(job, N_("a zero byte (save the file as UTF-8)"));
        if (is_control(point) && point != '\t') {
            snprintf(out.text, sizeof out.text, tr(job, "the control character U+%04" PRIX32),
                     point);
            return out;
        }
        foreign = point >= 0x80 ? point : foreign;
        foreign_count += point >= 0x80;
    }
    if (at == text.begin)
        return in_words(job, N_("nothing"));
    int used = snprintf(out.text, sizeof out.text, "'%.*s%s'", (int)(at - text.begin), text.begin,
                        at < text.end ? "..." : "");
    for (char *tab = out.text; (tab = strchr(tab, '\t')) != NULL;)
        *tab = ' ';
    if (foreign_count == 1)
        snprintf(out.text + used, sizeof out.text - (size_t)used, " (U+%04" PRIX32 ")", foreign);
    return out;
}

quotation quote_character(const scanner *in, const char *at) {
    span character = {at, at};
    if (at < in->end)
        utf8_take(&character.end, in->end);
    return quote(in->job, character);
}

bool scan_more(scanner *in) {
    const char *at = in->at;
    while (at < in->end && is_separator(*at))
        at++;
    /* Staying put at the end lets an error point just behind the last word. */
    if (at < in->end)
        in->at = at;
    return at < in->end;
}

span scan_word(scanner *in) {
    if (!scan_more(in))
        return (span){in->at, in->at};
    const char *begin = in->at;
    while (in->at < in->end && !is_separator(*in->at))
        in->at++;
    return (span){begin, in->at};
}

span peek_word(const scanner *in) {
    scanner ahead = *in;
    return scan_word(&ahead);
}

scanner scan_line(scanner *in) {
    scan_more(in);
    scanner line = *in;
    const char *line_end = memchr(in->at, '\n', (size_t)(in->end - in->at));
    in->at = line.end = line_end ? line_end : in->end;
    return line;
}

scanner take_whole_line(scanner *in) {
    scanner line = *in;
    const char *line_end = memchr(in->at, '\n', (size_t)(in->end - in->at));
    line.end = line_end ? line_end : in->end;
    in->at = line.end + (line_end != NULL);
    return line;
}

size_t count_words(scanner in) {
    size_t count = 0;
    while (span_length(scan_word(&in)))
        count++;
    return count;
}

void relocate(const scanner *in, const char *place) {
    gw_context *context = in->job->context;
    context->line = context->column = 1;
    for (const char *at = in->text; at < place; at++) {
        context->line += *at == '\n';
        context->column = *at == '\n' ? 1 : context->column + !utf8_continues(*at);
    }
}

bool scan_fail(const scanner *in, const char *place, const char *format, ...) {
    if (job_failed(in->job))
        return false;
    char message[MESSAGE_SIZE];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(message, sizeof message, tr(in->job, format), arguments);
    va_end(arguments);
    relocate(in, place);
    return job_fail(in->job, GW_BAD_INPUT, "%s", message);
}

bool parse_number(const scanner *in, span word, const char *what, int64_t least, int64_t most,
                  int64_t *value) {
    bool negative = word.begin < word.end && *word.begin == '-';
    span digits = {word.begin + negative, word.end};
    *value = 0;
    if (!span_is_number(digits))
        return scan_fail(in, word.begin,
                         span_length(word) ? N_("expected %s (a whole number), found %s")
                                           : N_("expected %s, found %s"),
                         tr(in->job, what), quote(in->job, word).text);
    bool overflow = false;
    for (const char *at = digits.begin; at < digits.end && !overflow; at++)
        overflow = __builtin_mul_overflow(*value, 10, value) ||
                   __builtin_add_overflow(*value, *at - '0', value);
    if (!overflow && negative)
        *value = -*value;
    if (!overflow && *value >= least && *value <= most)
        return true;
    bool too_small = overflow ? negative : *value < least;
    return scan_fail(in, word.begin,
                     too_small ? N_("%s must be at least %" PRId64 ", found %s")
                               : N_("%s must be at most %" PRId64 ", found %s"),
                     tr(in->job, what), too_small ? least : most, quote(in->job, word).text);
}

bool scan_number(scanner *in, const char *what, int64_t least, int64_t most, int64_t *value) {
    return parse_number(in, scan_word(in), what, least, most, value);
}

bool scan_int(scanner *in, const char *what, int32_t least, int32_t most, int32_t *value) {
    int64_t wide = 0;
    bool read = scan_number(in, what, least, most, &wide);
    *value = read ? (int32_t)wide : 0;
    return read;
}

bool scan_end(scanner *in, const char *what) {
    return !scan_more(in) || scan_fail(in, in->at, "unexpected %s after %s",
                                       quote(in->job, peek_word(in)).text, tr(in->job, what));
}

static bool take_side(scanner *in, int64_t *side) {
    if (!scan_more(in) || !is_digit(*in->at))
        return false;
    for (*side = 0; in->at < in->end && is_digit(*in->at); in->at++)
        *side = MIN(*side * 10 + *in->at - '0', INT32_MAX);
    return true;
}

bool scan_size(scanner *in, int64_t *rows, int64_t *cols) {
    if (!take_side(in, rows))
        return false;
    *cols = *rows;
    if (!scan_more(in))
        return true;
    in->at += upper_case(*in->at) == 'X' || *in->at == '*';
    return take_side(in, cols);
}

static bool has_spaced_numbers(scanner line) {
    for (span last = scan_word(&line); scan_more(&line); last = scan_word(&line))
        if (is_digit(last.end[-1]) && is_digit(*line.at) &&
            !memchr(last.end, ',', (size_t)(line.at - last.end)))
            return true;
    return false;
}

static bool check_line_commas(scanner line) {
    bool spaced = has_spaced_numbers(line);
    for (span last = scan_word(&line); scan_more(&line); last = scan_word(&line)) {
        size_t commas = 0;
        for (const char *at = last.end; at < line.at; at++)
            commas += *at == ',' || *at == ';';
        if (commas > 1)
            return scan_fail(&line, last.end, "there is an empty field between these commas");
        span next = peek_word(&line);
        bool grouped = *last.end == ',' && next.begin == last.end + 1 && is_digit(last.end[-1]) &&
                       span_is_number(next) && span_length(next) == 3;
        if (grouped && (spaced || *next.begin == '0'))
            return scan_fail(&line, last.end,
                             "this comma may separate thousands or two numbers; "
                             "remove it, or put a space in its place");
    }
    return true;
}

bool check_commas(scanner in) {
    size_t size = (size_t)(in.end - in.at);
    if (!memchr(in.at, ',', size) && !memchr(in.at, ';', size))
        return true;
    while (scan_more(&in))
        if (!check_line_commas(scan_line(&in)))
            return false;
    return true;
}
