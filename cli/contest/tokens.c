#include "contest/tokens.h"

#include <string.h>

#include "language.h"

enum { SHOWN_BYTES = 24 };

static bool is_blank(char c) {
    return c && strchr(" \t\r\n\v\f", c);
}

static bool is_word(const char *token, size_t length, const char *word) {
    return length == strlen(word) && memcmp(token, word, length) == 0;
}

static bool is_plain_token(const char *token, size_t length) {
    size_t sign = *token == '-', digits = strspn(token + sign, "0123456789");
    if (digits > 0 && sign + digits == length)
        return token[sign] != '0' || length == 1;
    return is_word(token, length, "YES") || is_word(token, length, "NO");
}

bool find_odd_token(blob output, char *message, size_t size) {
    const char *at = output.bytes, *end = at + output.size;
    at += strncmp(at, "\xef\xbb\xbf", 3) == 0 ? 3 : 0; /* testlib skips this too */
    size_t line = 1;
    for (const char *line_start = at, *token = at; token < end; token = ++at) {
        while (at < end && !is_blank(*at))
            at++;
        if (at > token && !is_plain_token(token, (size_t)(at - token))) {
            int used = snprintf(message, size,
                                tr("output:%zu:%zu: expected a plain number, YES or NO, found '"),
                                line, (size_t)(token - line_start) + 1);
            for (const char *c = token; c < at && c < token + SHOWN_BYTES; c++)
                used += snprintf(message + used, size - (size_t)used,
                                 *c > ' ' && *c <= '~' ? "%c" : "\\x%02x", (unsigned char)*c);
            snprintf(message + used, size - (size_t)used, at - token > SHOWN_BYTES ? "...'" : "'");
            return true;
        }
        if (*at == '\n') {
            line++;
            line_start = at + 1;
        }
    }
    return false;
}
