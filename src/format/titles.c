#include "format/titles.h"

#include <string.h>

#include "base/utf8.h"
#include "format/boxes.h"
#include "format/genres.h"
#include "format/grid.h"
#include "format/links.h"
#include "format/pieces.h"
#include "format/symbols.h"
#include "rules/catalogue.h"

static const char *const INPUT_WORDS[] = {"input", "sample", "example", "输入",
                                          "样例",  "示例",   NULL};
static const char *const OUTPUT_WORDS[] = {"output", "输出", NULL};
static const char *const TITLE_WORDS[] = {"case", "test", "problem", "puzzle", NULL};

/* The first kind may state a rule, or a genre that is not read, wherever it stands. The second
 * may unless the line calls itself a title. */
static const char *const RULE_PHRASES[] = {
    "monoton", "orthogonal", "hamilton", "octile", "slither", "masyu", "yajilin",
    "hidato",  "numberlink", "向右",     "向下",   "回路",    NULL};
static const char *const RULE_WORDS[] = {"all",   "any",   "every",   "steps",    "moves",
                                         "down",  "loop",  "cycle",   "diagonal", "closed",
                                         "apart", "genre", "longest", "shortest", NULL};

static bool mentions_any(span text, const char *const *phrases) {
    for (; *phrases; phrases++)
        if (span_contains(text, *phrases))
            return true;
    return false;
}

/* Whether one letter added, dropped or changed, or two swapped, would make the word this name. */
static bool is_slip_of(span word, const char *name) {
    span rest = {name, name + strlen(name)};
    if (span_length(rest) < 4)
        return false;
    while (word.begin < word.end && upper_case(*word.begin) == upper_case(*rest.begin))
        word.begin++, rest.begin++;
    while (word.begin < word.end && rest.begin < rest.end &&
           upper_case(word.end[-1]) == upper_case(rest.end[-1]))
        word.end--, rest.end--;
    return MAX(span_length(word), span_length(rest)) <= 1 ||
           (span_length(word) == 2 && span_length(rest) == 2 &&
            span_is(word, (const char[]){rest.begin[1], rest.begin[0], '\0'}));
}

static bool is_slip_of_rule(span word) {
    static const char *const OTHERS[] = {"size", "genre", "monotone", "orthogonal"};
    bool is_slip = false;
    for (gw_format format = GW_FORMAT_ZIP; is_genre(format); format++)
        is_slip |= is_slip_of(word, genre_name(format));
    for (size_t i = 0; i < ARRAY_LENGTH(OTHERS); i++)
        is_slip |= is_slip_of(word, OTHERS[i]);
    for (size_t i = 0; i < RULE_COUNT; i++)
        for (size_t k = 0; k < MOST_KEYWORDS && RULES[i]->keywords[k].name; k++)
            is_slip |= is_slip_of(word, RULES[i]->keywords[k].name);
    return is_slip && genre_in_title(word) == GW_FORMAT_GRID;
}

static bool may_state_rule(span text, bool calls_itself_title) {
    span first = {text.begin, text.begin};
    while (first.end < text.end && is_letter(*first.end))
        first.end++;
    if (is_slip_of_rule(first) && (!calls_itself_title || strchr("=:(", *first.end)))
        return true;
    bool is_loop_genre = genre_of(genre_in_title(text))->ends == GW_LOOP;
    for (const char *const *word = RULE_WORDS; *word && !calls_itself_title && !is_loop_genre;
         word++)
        if (span_has_word(text, *word))
            return true;
    return mentions_any(text, RULE_PHRASES) && !is_loop_genre;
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
        line.holds_data |= c == CHAR_NUL || (point < 0xa0 && is_control(point) && c != '\t') ||
                           (after_colon && is_digit(c));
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
           is_piece_line(line) || is_rule_line(line) || is_symbol_line(line);
}

bool is_title(scanner line) {
    if (is_plainly_data(line) || has_link(line))
        return false;
    span text = rest_of(line);
    makeup made = makeup_of(text);
    bool says_so = mentions_any(text, INPUT_WORDS) || mentions_any(text, TITLE_WORDS);
    if (made.holds_data || made.numbers > 1 || may_state_rule(text, says_so))
        return false;
    return says_so || genre_in_title(text) != GW_FORMAT_GRID ||
           (made.foreign >= 2 && made.marks == 0) ||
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
