/* Words and numbers from decoded text, and errors that name their place. */
#ifndef GW_TEXT_SCANNER_H
#define GW_TEXT_SCANNER_H

#include <string.h>

#include "text/decode.h"

typedef struct span {
    const char *begin, *end;
} span;

typedef struct scanner {
    job *job;
    const char *text; /* the whole of it, to count lines from */
    const char *at, *end;
} scanner;

typedef struct quotation {
    char text[128];
} quotation;

static inline size_t span_length(span text) {
    return (size_t)(text.end - text.begin);
}

static inline span span_of(const char *text) {
    return (span){text, text + strlen(text)};
}

static inline span rest_of(scanner in) {
    return (span){in.at, in.end};
}

static inline bool is_ellipsis(const char *at) {
    return *at == ELLIPSIS[0] && strncmp(at, ELLIPSIS, strlen(ELLIPSIS)) == 0;
}

static inline bool is_digit(char c) {
    return c >= '0' && c <= '9';
}

static inline char upper_case(char c) {
    return (char)(c >= 'a' && c <= 'z' ? c - 'a' + 'A' : c);
}

static inline bool is_letter(char c) {
    return upper_case(c) >= 'A' && upper_case(c) <= 'Z';
}

static inline bool is_separator(char c) {
    return c == ' ' || c == '\n' || c == '\t' || c == ',' || c == ';';
}

/* Comparisons with words ignore letter case. */
bool span_is(span text, const char *word);
bool span_starts_with(span text, const char *word);
bool span_contains(span text, const char *word);
/* Likewise, but not as part of a longer word. */
bool span_has_word(span text, const char *word);
bool span_is_number(span text);
/* Without the spaces and tabs at its ends. */
span trimmed(span text);
/* The text as a message can show it. */
quotation quote(const job *job, span text);
quotation quote_character(const scanner *in, const char *at);

/* Skips separators, and tells whether anything follows. */
bool scan_more(scanner *in);
/* The next word; empty at the end. */
span scan_word(scanner *in);
span peek_word(const scanner *in);
/* Takes the rest of the next line that has a word, as a scanner of its own. */
scanner scan_line(scanner *in);
/* Takes the next line as it is, blank or not. */
scanner take_whole_line(scanner *in);
size_t count_words(scanner in);
/* Takes "3 4", "3x4", or "3" for a square, if that comes next. */
bool scan_size(scanner *in, int64_t *rows, int64_t *cols);
/* Fails where a comma could be part of a number, or hides an empty field. */
bool check_commas(scanner in);

/* Fails with GW_BAD_INPUT at a place in the text, and returns false. */
bool scan_fail(const scanner *in, const char *place, const char *format, ...) PRINTF_LIKE(3);

/* Moves the place of the last failure. */
void relocate(const scanner *in, const char *place);

/* `what` names the number in messages, as in "a row count". It is translated here. */
bool parse_number(const scanner *in, span word, const char *what, int64_t least, int64_t most,
                  int64_t *value);
bool scan_number(scanner *in, const char *what, int64_t least, int64_t most, int64_t *value);
bool scan_int(scanner *in, const char *what, int32_t least, int32_t most, int32_t *value);
/* Fails if anything is left after `what`. */
bool scan_end(scanner *in, const char *what);

#endif
