#include "format/sections.h"

#include <string.h>

#include "format/genres.h"
#include "format/grid.h"
#include "format/links.h"
#include "format/picture.h"
#include "format/table.h"
#include "format/titles.h"

void erase_comments(char *text, size_t size) {
    char *end = text + size;
    bool erasing = false;
    for (char *at = text; at < end; at++) {
        if (*at == '\n') {
            erasing = false;
        } else if (!erasing && *at == '/' && at[1] == '/') {
            span link = {at, at + strcspn(at, " \t\n")};
            erasing = at == text || at[-1] != ':' || !may_hold_puzzle(link);
            at += erasing ? 0 : span_length(link) - 1;
        } else if (*at == '`') {
            erasing |= strncmp(at, "```", 3) == 0;
        }
        if (erasing)
            *at = ' ';
    }
}

/* Whether the lines above or below go on as a packed map of this width, with dashes for its empty
 * cells. Lines of nothing but dashes decide nothing. */
static bool is_in_packed_map(scanner line, size_t width, bool upwards) {
    for (const char *row = line.at;;) {
        const char *edge = upwards ? row - 1 : row + strcspn(row, "\n");
        while (upwards && edge >= line.text && *edge != '\n')
            edge--;
        if (edge < line.text || !*edge)
            return false;
        for (row = edge + !upwards; upwards && row > line.text && row[-1] != '\n';)
            row--;
        row += strspn(row, " \t");
        if (strspn(row, "-01234wbWB") != width || !strchr("\n \t", row[width]) ||
            !memchr(row, '-', width))
            return false;
        if (strspn(row, "-") < width)
            return true;
    }
}

static bool is_divider(scanner line) {
    scanner rest = line;
    span word = scan_word(&rest);
    size_t width = span_length(word);
    return width >= 3 && strspn(word.begin, "-") == width && !scan_more(&rest) &&
           !is_in_packed_map(line, width, true) && !is_in_packed_map(line, width, false);
}

/* Moves to the next line that is a divider or one of these headings, or to the end. */
static void skip_to_heading(scanner *in, unsigned headings) {
    for (scanner ahead = *in; scan_more(&ahead); *in = ahead) {
        scanner line = scan_line(&ahead);
        if (is_divider(line) || (heading_of(line) & headings))
            return;
    }
}

/* Answers and their explanations look otherwise. A castle's path starts with cell 0. */
static bool may_start_problem(scanner line) {
    span first = scan_word(&line), second = peek_word(&line);
    scanner whole = {line.job, line.text, first.begin, line.end};
    if (is_picture_line(whole))
        return count_words(whole) > 1 || span_contains(first, ".") || span_contains(first, "s");
    if (is_grid_keyword(first) && is_digit(*second.begin))
        return true;
    if (span_is_number(first))
        return span_is_number(second) && !span_is(first, "0");
    return starts_matrix(whole, NULL) || starts_link(first) ||
           (is_digit(*first.begin) && span_contains(first, ":"));
}

static bool skip_output(scanner *in) {
    scanner heading = scan_line(in), block = *in;
    skip_to_heading(in, INPUT_HEADING);
    for (block.end = in->at; scan_more(&block);) {
        scanner line = scan_line(&block);
        if (may_start_problem(line))
            return scan_fail(in, line.at,
                             "this line is in a sample's output, but may start another problem; "
                             "a line --- goes between problems");
    }
    job_note(in->job, "skipped the output under %s", quote(in->job, rest_of(heading)).text);
    return true;
}

static bool skip_titles(scanner *in, gw_format *titled) {
    span first = {in->at, in->at};
    for (scanner ahead = *in; scan_more(&ahead) && !starts_matrix(ahead, NULL); *in = ahead) {
        scanner line = scan_line(&ahead);
        if (!is_title(line))
            break;
        if (!span_length(first))
            first = rest_of(line);
        if (*titled == GW_FORMAT_GRID)
            *titled = genre_in_title(rest_of(line));
    }
    if (!span_length(first))
        return true;
    quotation title = quote(in->job, first);
    scanner ahead = *in;
    if (!scan_more(in) || is_divider(scan_line(&ahead)))
        return scan_fail(in, first.begin, "expected a problem, found %s", title.text);
    job_note(in->job, "skipped the title %s",
             title.text[0] == '\'' ? title.text : tr(in->job, "above the data"));
    return true;
}

bool find_section(scanner *in, const char **next, gw_format *titled) {
    for (scanner ahead = *in; scan_more(&ahead) && is_divider(scan_line(&ahead));)
        *in = ahead;
    if (!scan_more(in) || !skip_titles(in, titled))
        return false;
    scanner rest = *in;
    scan_line(&rest);
    skip_to_heading(&rest, INPUT_HEADING | OUTPUT_HEADING);
    in->end = rest.at;
    scanner ahead = rest;
    if (heading_of(scan_line(&ahead)) == OUTPUT_HEADING && !skip_output(&rest))
        return false;
    *next = rest.at;
    return true;
}
