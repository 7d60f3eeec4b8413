#include "format/links.h"

#include <string.h>

#include "format/puzzlink.h"

enum { LONGEST_PAGE_NAME = 24 }; /* as in "?pid=1010" or "#description" */

static const char *const GAMES[] = {"tracks", "loopy", "pearl"}; /* Tatham's */

static span payload_of(span address) {
    while (address.begin < address.end && !strchr("?#", *address.begin))
        address.begin++;
    return address;
}

bool may_hold_puzzle(span address) {
    span payload = payload_of(address);
    return span_length(payload) > LONGEST_PAGE_NAME || span_contains(payload, "/") ||
           span_contains(payload, ":") || span_contains(payload, "%") ||
           (span_length(payload) > 1 && is_digit(payload.begin[1]));
}

/* What follows a prefix such as "tracks:", or NULL. */
static const char *after_game_prefix(span word) {
    for (size_t i = 0; i < ARRAY_LENGTH(GAMES); i++) {
        const char *colon = word.begin + MIN(strlen(GAMES[i]), span_length(word));
        if (span_starts_with(word, GAMES[i]) && *colon == ':' && is_digit(colon[1]))
            return colon + 1;
    }
    return NULL;
}

static bool names_game(span page) {
    for (size_t i = 0; i < ARRAY_LENGTH(GAMES); i++)
        if (span_has_word(page, GAMES[i]))
            return true;
    return false;
}

bool starts_link(span word) {
    return after_game_prefix(word) || (span_contains(word, "/") && may_hold_puzzle(word));
}

static int hex_value(char c) {
    if (is_digit(c))
        return c - '0';
    return upper_case(c) >= 'A' && upper_case(c) <= 'F' ? upper_case(c) - 'A' + 10 : -1;
}

/* Decodes from the right, and pads at each comma, so that errors still point at their place. */
static void decode_percents(char *begin, char *end) {
    char *out = end;
    for (char *at = end; at > begin;) {
        char c = *--at;
        int high = at - begin >= 2 && at[-2] == '%' ? hex_value(at[-1]) : -1;
        if (high >= 2 && high < 8 && hex_value(c) >= 0) {
            c = (char)(16 * high + hex_value(c));
            at -= 2;
        }
        *--out = c;
        while (c == ',' && out > at)
            *--out = ' ';
    }
    memset(begin, ' ', (size_t)(out - begin));
}

static bool unwrap_link(const scanner *in, span word, char *text) {
    const char *id = word.begin;
    if (after_game_prefix(word)) {
        id = after_game_prefix(word);
    } else if (starts_link(word)) {
        id = payload_of(word).begin;
        if (*id++ != '#' || !names_game((span){word.begin, id}))
            return scan_fail(in, word.begin,
                             "this link may hold a puzzle, but not one of puzz.link, nor Tatham's "
                             "Tracks, Loopy or Pearl; "
                             "// before it makes it a comment");
    }
    memset(text + (word.begin - in->text), ' ', (size_t)(id - word.begin));
    decode_percents(text + (id - in->text), text + (word.end - in->text));
    return true;
}

bool unwrap_links(scanner in, char *text) {
    size_t size = span_length(rest_of(in));
    if (!memchr(in.at, ':', size) && !memchr(in.at, '%', size) && !memchr(in.at, '/', size))
        return true;
    while (scan_more(&in)) {
        span word = {in.at, in.at + strcspn(in.at, " \t\n")};
        bool encoded_id = is_digit(*word.begin) && span_contains(word, "%3A");
        if ((encoded_id || starts_link(word)) && !is_puzzlink(word) &&
            !unwrap_link(&in, word, text))
            return false;
        in.at = word.end;
    }
    return true;
}
