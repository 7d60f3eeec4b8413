#include "format/titles.h"

#include <string.h>

#include "base/utf8.h"
#include "format/grid.h"
#include "format/links.h"
#include "format/matrix.h"
#include "format/pieces.h"

static const char *const INPUT_WORDS[] = {"input", "sample", "example", "输入",
                                          "样例",  "示例",   NULL};
static const char *const OUTPUT_WORDS[] = {"output", "输出", NULL};
static const char *const TITLE_WORDS[] = {"case", "test", "problem", "puzzle", NULL};

/* The first kind may state a rule wherever it stands, and the second unless the line calls itself
 * a title. */
static const char *const RULE_PHRASES[] = {"monotone", "orthogonal", "hamilton", "向右",
                                           "向下",     "回路",       NULL};
static const char *const RULE_WORDS[] = {"all",   "any",   "every",   "steps",    "moves",
                                         "down",  "loop",  "cycle",   "diagonal", "closed",
                                         "apart", "genre", "longest", "shortest", NULL};

static bool mentions_any(span text, const char *const *phrases) {
    for (; *phrases; phrases++)
        if (span_contains(text, *phrases))
            return true;
    return false;
}

static span take_letters(span *text) {
    while (text->begin < text->end && !is_letter(*text->begin))
        text->begin++;
    const char *first = text->begin;
    while (text->begin < text->end && is_letter(*text->begin))
        text->begin++;
    return (span){first, text->begin};
}

static bool may_state_rule(span text, bool calls_itself_title) {
    if (mentions_any(text, RULE_PHRASES))
        return true;
    span word = take_letters(&text);
    /* As in "steps=all" or "start: top left". A map's rows follow its keyword anyway. */
    if (is_grid_keyword(word) && !span_is(word, "map") && word.end < text.end &&
        strchr("=:(", *word.end))
        return true;
    for (; span_length(word) && !calls_itself_title; word = take_letters(&text))
        for (const char *const *rule = RULE_WORDS; *rule; rule++)
            if (span_is(word, *rule))
                return true;
    return false;
}

static bool has_link(scanner line) {
    while (scan_more(&line))
        if (starts_link(scan_word(&line)))
            return true;
    return false;
}

typedef struct makeup {
    size_t letters, foreign, marks, numbers;
    bool holds_data; /* a control character, or a number after a colon */
} makeup;

static makeup makeup_of(span text) {
    makeup line = {0};
    bool after_colon = false, in_number = false;
    for (const char *at = text.begin; at < text.end;) {
        char c = *at;
        bool ellipsis = is_ellipsis(at);
        bool mark = ellipsis || strchr(".XSGDO", upper_case(c));
        uint32_t point = utf8_take(&at, text.end);
        line.holds_data |=
            c == CHAR_NUL || (point < 0xa0 && is_control(point)) || (after_colon && is_digit(c));
        line.letters += is_letter(c) && !mark;
        line.foreign += point >= 0x80 && !ellipsis;
        line.marks += mark;
        line.numbers += is_digit(c) && !in_number;
        in_number = is_digit(c);
        after_colon |= c == ':';
    }
    return line;
}

static bool is_plainly_data(scanner line) {
    span first = peek_word(&line);
    return is_digit(*first.begin) || is_grid_keyword(first) || is_picture_line(line) ||
           is_piece_line(line);
}

bool is_title(scanner line) {
    if (is_plainly_data(line) || has_link(line))
        return false;
    span text = rest_of(line);
    makeup made = makeup_of(text);
    bool says_so = mentions_any(text, INPUT_WORDS) || mentions_any(text, TITLE_WORDS);
    if (made.holds_data || made.numbers > 1 || may_state_rule(text, says_so))
        return false;
    return says_so || (made.foreign >= 2 && made.marks == 0) ||
           (made.letters > made.marks && made.letters >= 3 && made.numbers == 0);
}

heading heading_of(scanner line) {
    if (!scan_more(&line) || is_plainly_data(line))
        return NO_HEADING;
    span label = {line.at, line.at + strcspn(line.at, ":\n")};
    if (mentions_any(label, OUTPUT_WORDS) && !span_contains(label, "input") &&
        !span_contains(label, "输入"))
        return makeup_of(label).numbers <= 1 ? OUTPUT_HEADING : NO_HEADING;
    return mentions_any(label, INPUT_WORDS) ? INPUT_HEADING : NO_HEADING;
}
