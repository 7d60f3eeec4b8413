#include "format/boxes.h"

#include "base/utf8.h"

static size_t length_if_among(const char *at, const char *characters) {
    if ((unsigned char)*at < 0x80)
        return *at && strchr(characters, *at);
    enum { BOX_BYTES = 3 }; /* in UTF-8, for every box-drawing character */
    for (const char *known = characters; *known; known++)
        if (!utf8_continues(*known) && strncmp(known, at, BOX_BYTES) == 0)
            return BOX_BYTES;
    return 0;
}

size_t bar_length(const char *at) {
    return length_if_among(at, "|│┃║");
}

size_t dash_length(const char *at) {
    return length_if_among(at, "-=─━═");
}

size_t post_length(const char *at) {
    return length_if_among(at, "+o┌┬┐├┼┤└┴┘┏┳┓┣╋┫┗┻┛╔╦╗╠╬╣╚╩╝╤╧╟╢╭╮╰╯");
}

typedef struct strokes {
    size_t posts, bars, dashes, spaces, others;
    bool starts_with_post, ends_with_post;
} strokes;

static strokes strokes_of(scanner line) {
    span text = trimmed(rest_of(line));
    strokes s = {.starts_with_post = span_length(text) && post_length(text.begin)};
    for (const char *at = text.begin; at < text.end; utf8_take(&at, text.end)) {
        s.ends_with_post = post_length(at);
        ++*(s.ends_with_post  ? &s.posts
            : bar_length(at)  ? &s.bars
            : dash_length(at) ? &s.dashes
            : *at == ' '      ? &s.spaces
                              : &s.others);
    }
    return s;
}

static bool has_posts_at_ends(strokes s) {
    return s.starts_with_post && s.ends_with_post && s.posts >= 2;
}

bool is_rule_line(scanner line) {
    strokes s = strokes_of(line);
    return has_posts_at_ends(s) && s.others + s.bars == 0;
}

bool take_off_bars(scanner *line) {
    span text = trimmed(rest_of(*line));
    const char *last = text.end - 1;
    while (last > text.begin && utf8_continues(*last))
        last--;
    if (!bar_length(text.begin) || last == text.begin || !bar_length(last))
        return scan_fail(line, bar_length(text.begin) ? text.end : text.begin,
                         "expected the side of the box here");
    line->at = text.begin + bar_length(text.begin);
    line->end = last;
    return true;
}

/* A gap in the top or the bottom may hold an arrow, which the maze's reader names. */
drawing drawing_of(scanner lines) {
    strokes top = strokes_of(scan_line(&lines)), last = top;
    if (!has_posts_at_ends(top) || top.dashes == 0)
        return NOT_DRAWN;
    bool has_gaps = top.spaces > 0, is_ruled = true, has_bars = false;
    size_t inner_rules = 0;
    while (scan_more(&lines)) {
        last = strokes_of(scan_line(&lines));
        bool is_rule = has_posts_at_ends(last) && last.bars == 0;
        inner_rules += is_rule && span_length(peek_word(&lines));
        has_gaps |= is_rule && (last.spaces > 0 || last.posts != top.posts);
        has_bars |= last.bars > 0;
        is_ruled &= is_rule || last.bars == top.posts;
    }
    if (!has_bars || !has_posts_at_ends(last) || last.bars > 0)
        return NOT_DRAWN;
    if (!has_gaps && top.posts == 2 && (inner_rules == 0 || is_ruled))
        return DRAWN_AROUND;
    return !has_gaps && is_ruled ? DRAWN_BETWEEN : DRAWN_AS_MAZE;
}
