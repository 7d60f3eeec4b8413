#include "format/detect.h"

#include "format/layout.h"
#include "format/pieces.h"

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

/* N M T and a row of marks, or the 0 0 0 that ends an empty list. T may have been forgotten. */
static bool starts_maze(scanner in) {
    scanner lines = in;
    size_t first_line = count_words(scan_line(&lines));
    if (first_line == 2 && scan_more(&lines) && is_picture_mark(lines.at))
        return true;
    if (first_line == 1 && count_words(scan_line(&lines)) > 1)
        return false;
    bool zeros = true;
    for (int i = 0; i < 3; i++)
        zeros &= span_is(scan_word(&in), "0");
    return scan_more(&in) ? is_picture_mark(in.at) : zeros;
}

gw_format detect_format(scanner in) {
    scan_more(&in);
    span first = peek_word(&in);
    if (!is_digit(*first.begin) && *first.begin != '-')
        return GW_FORMAT_GRID;
    if (span_contains(first, ":") || span_contains(first, "x"))
        return GW_FORMAT_TRACKS;
    scanner lines = in;
    if (is_piece_line(scan_line(&lines)))
        return GW_FORMAT_GRID;
    return starts_maze(in) ? GW_FORMAT_MAZE : format_of_numbers(in);
}
