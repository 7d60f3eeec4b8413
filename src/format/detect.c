/* Decides what a section is, and refuses to guess where two readings are likely. */
#include <string.h>

#include "format/formats.h"

static bool mentions_any(span line, const char *const *words) {
    for (; *words; words++)
        if (span_contains(line, *words))
            return true;
    return false;
}

/* A title must not be a mistyped line of data, which skipping would lose. */
static bool is_title(scanner line) {
    static const char *const TITLE_WORDS[] = {"input", "sample",  "example", "case",
                                              "test",  "problem", "puzzle",  NULL};
    static const char *const RULE_VALUES[] = {"monotone", "orthogonal", " all", NULL};
    span text = {line.at, line.end}, first = peek_word(&line);
    if (is_digit(*first.begin) || is_grid_keyword(first))
        return false;
    size_t letters = 0, foreign = 0, marks = 0, numbers = 0;
    bool after_colon = false;
    for (const char *at = text.begin; at < text.end; at++) {
        if (*at == CHAR_CONTROL || (after_colon && is_digit(*at)))
            return false;
        after_colon |= *at == ':';
        letters += is_letter(*at) && !is_picture_mark(*at);
        foreign += *at == CHAR_FOREIGN;
        marks += is_picture_mark(*at) && *at != '#';
        numbers += is_digit(*at) && !is_digit(at[-1]);
    }
    if (numbers > 1)
        return false;
    if (mentions_any(text, TITLE_WORDS) || (foreign >= 2 && marks == 0))
        return true;
    return letters > marks && letters >= 3 && numbers == 0 &&
           !(count_words(line) == 2 && mentions_any(text, RULE_VALUES));
}

span skip_titles(scanner *in) {
    span first = {in->at, in->at};
    for (scanner ahead = *in; scan_more(&ahead);) {
        scanner line = scan_line(&ahead);
        if (!is_title(line))
            break;
        if (!span_length(first))
            first = (span){line.at, line.end};
        *in = ahead;
    }
    return first;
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
            commas += *at != ' ';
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

/* A castle has an odd number of numbers and pawn boards an even one. A file that has lost a number
 * would change sides, so the layout has a say too. */
static gw_format detect_numbers(scanner in, size_t first_line, size_t second_line) {
    size_t side = 0, numbers = 0;
    span first = peek_word(&in);
    for (const char *at = first.begin; at < first.end && is_digit(*at) && side < 100000; at++)
        side = side * 10 + (size_t)(*at - '0');
    for (scanner rest = in; scan_more(&rest) && !is_rule_keyword(scan_word(&rest));)
        numbers++;
    size_t castle = 2 * side + 1;
    bool near_castle = numbers + 1 == castle || numbers == castle + 1;
    if ((numbers == castle && first_line == 4 && second_line > 0) ||
        (near_castle && numbers % 4 == 0 && numbers > 4 && first_line != 4 && first_line != 2)) {
        scan_fail(&in, in.at,
                  "these %zu numbers could be a castle or pawn boards, with one too few or too "
                  "many; name the format",
                  numbers);
        return GW_FORMAT_AUTO;
    }
    if (numbers == castle || (first_line == castle && side > 0))
        return GW_FORMAT_CASTLE;
    return numbers % 4 == 0 || (first_line > 1 && first_line <= 4) ? GW_FORMAT_PAWN
                                                                   : GW_FORMAT_CASTLE;
}

gw_format detect_format(scanner in) {
    span first = peek_word(&in);
    if (!is_digit(*first.begin) && *first.begin != '-')
        return GW_FORMAT_GRID;
    if (span_contains(first, ":") || span_contains(first, "x"))
        return GW_FORMAT_TRACKS;
    scanner rest = in;
    size_t first_line = count_words(scan_line(&rest)), second_line = count_words(scan_line(&rest));
    if (first_line == 1 && second_line > 1)
        return GW_FORMAT_CASTLE;
    rest = in;
    bool zeros = true;
    for (int i = 0; i < 3; i++)
        zeros &= span_is(scan_word(&rest), "0");
    bool more = scan_more(&rest);
    if ((zeros && !more) || (more && is_picture_mark(*rest.at)))
        return GW_FORMAT_MAZE;
    return detect_numbers(in, first_line, second_line);
}
