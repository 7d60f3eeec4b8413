#include "format/grid.h"

#include <assert.h>
#include <inttypes.h>
#include <string.h>

#include "base/utf8.h"
#include "format/formats.h"
#include "format/genres.h"
#include "format/limits.h"
#include "format/map.h"
#include "format/matrix.h"
#include "format/picture.h"
#include "format/puzzlink.h"
#include "format/rule_lines.h"
#include "rules/catalogue.h"

enum { MOST_SINGLE_LINES = 16 };

/* Where the parts of the text are. */
typedef struct outline {
    gw_format format;           /* grid, or a genre */
    scanner keyword_lines, map; /* the map's job is NULL if there is none */
    struct single_line {        /* a keyword that may appear once, and what follows it */
        span keyword;
        scanner rest;
    } singles[MOST_SINGLE_LINES];
    size_t single_count;
} outline;

/* What follows a keyword. The scanner's job is NULL if there is no such line. */
static scanner line_of_keyword(const outline *parts, const char *keyword) {
    for (size_t i = 0; i < parts->single_count; i++)
        if (span_is(parts->singles[i].keyword, keyword))
            return parts->singles[i].rest;
    return (scanner){0};
}

bool is_grid_keyword(span word) {
    return span_is(word, "size") || span_is(word, "genre") || span_is(word, "map") ||
           find_keyword(word, NULL);
}

static bool fail_on_unknown(const scanner *line, span word) {
    buffer known = {.job = line->job};
    for (size_t i = 0; i < RULE_COUNT; i++)
        for (size_t k = 0; k < MOST_KEYWORDS && RULES[i]->keywords[k].name; k++)
            buffer_printf(&known, ", %s", RULES[i]->keywords[k].name);
    return scan_fail(line, word.begin, "%s is not a keyword; they are genre, size%s and map",
                     quote(line->job, word).text, buffer_text(&known));
}

static bool fail_on_keyword(const scanner *line, span word) {
    span letters = {word.begin, word.begin};
    while (letters.end < word.end && is_letter(*letters.end))
        letters.end++;
    if (is_grid_keyword(letters))
        return scan_fail(line, letters.end, "expected a space after %s, found %s",
                         quote(line->job, letters).text, quote_character(line, letters.end).text);
    if (is_digit(*word.begin))
        return scan_fail(line, word.begin,
                         "expected a keyword, found %s; a map holds numbers only under a line "
                         "genre zip or genre numbrix",
                         quote(line->job, word).text);
    if (span_is(word, "monotone") || span_is(word, "orthogonal"))
        return scan_fail(line, word.begin, "%s needs the keyword moves before it",
                         quote(line->job, word).text);
    if (is_letter(*word.begin) && (span_length(word) < 2 || is_letter(word.begin[1])))
        return fail_on_unknown(line, word);
    const char *odd = word.begin;
    while (odd + 1 < line->end &&
           (is_picture_mark(odd) || is_separator(*odd) || utf8_continues(*odd)))
        odd++;
    return scan_fail(line, odd, "expected a keyword or a row of . # X S G D o, found %s",
                     quote_character(line, odd).text);
}

static bool note_keyword(outline *parts, span word, scanner rest) {
    const keyword *keyword = find_keyword(word, NULL);
    bool is_genre_line = span_is(word, "genre");
    if (!keyword && !is_genre_line && !span_is(word, "size"))
        return fail_on_keyword(&rest, word);
    if (keyword && keyword->repeats)
        return true;
    const char *name = keyword ? keyword->name : is_genre_line ? "genre" : "size";
    if (line_of_keyword(parts, name).job)
        return scan_fail(&rest, word.begin, "a second %s line; a line --- goes between problems",
                         name);
    assert(parts->single_count < MOST_SINGLE_LINES);
    parts->singles[parts->single_count++] = (struct single_line){word, rest};
    return !is_genre_line || read_genre(rest, &parts->format);
}

static bool read_outline(scanner *in, outline *parts) {
    parts->keyword_lines = *in;
    while (scan_more(in) && !parts->map.job) {
        scanner rest = *in, line = scan_line(in);
        bool is_row = starts_map(line, parts->format);
        span word = scan_word(&line);
        if (is_row || span_is(word, "map")) {
            parts->keyword_lines.end = word.begin;
            parts->map = is_row ? rest : *in;
            if (!is_row && !scan_end(&line, "map, whose rows start on the next line"))
                return false;
        } else if (!note_keyword(parts, word, line)) {
            return false;
        }
    }
    in->at = in->end;
    return true;
}

static bool measure_rows(const outline *parts, int64_t *rows, int64_t *cols) {
    for (scanner map = parts->map; scan_more(&map);) {
        scanner line = scan_line(&map);
        if (is_grid_keyword(peek_word(&line)))
            return scan_fail(&map, line.at, "keywords must come before the map");
    }
    return measure_map(parts->map, parts->format, rows, cols);
}

/* Two numbers, perhaps with a multiplication sign between them. */
static bool read_size(scanner line, int64_t *rows, int64_t *cols) {
    span first = peek_word(&line);
    const char *sign = first.begin + strspn(first.begin, "0123456789");
    if (sign > first.begin && sign < first.end && strchr("xX*", *sign))
        first.end = sign;
    line.at = first.end;
    if (scan_more(&line) && strchr("xX*", *line.at))
        line.at++;
    return parse_number(&line, first, "the number of rows", 1, INT64_MAX, rows) &&
           scan_number(&line, "the number of columns", 1, INT64_MAX, cols) &&
           scan_end(&line, "the size");
}

static gw_problem *board_of_counts(const outline *parts, bool monotone) {
    scanner rows = line_of_keyword(parts, "rows"), cols = line_of_keyword(parts, "cols");
    if (count_words(rows) > 0 && count_words(cols) > 0)
        return sized_problem(&rows, rows.at, (int64_t)count_words(rows), (int64_t)count_words(cols),
                             monotone);
    scan_fail(&parts->keyword_lines, parts->keyword_lines.at,
              "the board needs a size or a map, or both rows and cols");
    return NULL;
}

static gw_problem *new_board(const outline *parts) {
    scanner size = line_of_keyword(parts, "size"), moves = line_of_keyword(parts, "moves"),
            map = parts->map;
    /* The kind of move decides how large a board may be. */
    bool monotone = moves.job && !span_is(peek_word(&moves), "orthogonal");
    int64_t rows = 0, cols = 0, map_rows = 0, map_cols = 0;
    if (map.job && !measure_rows(parts, &map_rows, &map_cols))
        return NULL;
    if (!size.job && map.job)
        return sized_problem(&map, peek_word(&map).begin, map_rows, map_cols, monotone);
    if (!size.job)
        return board_of_counts(parts, monotone);
    const char *place = peek_word(&size).begin;
    if (!read_size(size, &rows, &cols))
        return NULL;
    if (map.job && (rows != map_rows || cols != map_cols)) {
        scan_fail(&size, place, "the size differs from the map's, which is %" PRId64 " %" PRId64,
                  map_rows, map_cols);
        return NULL;
    }
    return sized_problem(&size, place, rows, cols, monotone);
}

/* Rules that exclude each other, whichever line comes first. */
static bool check_clashes(const outline *parts, const gw_problem *problem) {
    scanner start = line_of_keyword(parts, "start"), goal = line_of_keyword(parts, "goal");
    scanner end = start.job ? start : goal;
    return problem->ends != GW_LOOP || !end.job ||
           scan_fail(&end, peek_word(&end).begin, "a loop has no start and no goal");
}

static bool apply_genre(const outline *parts, gw_problem *problem) {
    scanner steps = line_of_keyword(parts, "steps");
    if (problem_is_vast(problem))
        return scan_fail(&parts->keyword_lines, parts->keyword_lines.at, "under a genre, %s",
                         size_limit_text(parts->keyword_lines.job, false));
    begin_genre(problem, parts->format);
    return !problem->all_cells || !steps.job || span_is(peek_word(&steps), "all") ||
           scan_fail(&steps, peek_word(&steps).begin, "genre %s already means steps all",
                     genre_name(parts->format));
}

static bool read_rules(const outline *parts, gw_problem *problem) {
    for (scanner in = parts->keyword_lines; scan_more(&in);) {
        scanner line = scan_line(&in);
        const rule *rule = NULL;
        const keyword *keyword = find_keyword(scan_word(&line), &rule);
        if (keyword && !(keyword->read ? keyword->read(line, problem)
                                       : read_mark_line(line, rule, problem, false)))
            return false;
    }
    picture map = {problem, true, line_of_keyword(parts, "start").job,
                   line_of_keyword(parts, "goal").job};
    return check_clashes(parts, problem) && (!parts->map.job || read_map(parts->map, &map)) &&
           (parts->format != GW_FORMAT_ZIP || finish_zip(&parts->keyword_lines, problem));
}

gw_problem *read_genre_text(scanner *in, gw_format format) {
    if (is_puzzlink(peek_word(in)))
        return read_puzzlink(in);
    outline parts = {.format = format};
    gw_problem *problem = read_outline(in, &parts) ? new_board(&parts) : NULL;
    if (problem && (!is_genre(parts.format) || apply_genre(&parts, problem)))
        read_rules(&parts, problem);
    return problem;
}

gw_problem *read_grid(scanner *in) {
    return starts_matrix(*in) ? read_matrix(in) : read_genre_text(in, GW_FORMAT_GRID);
}

/* A map shows the ends and blocked cells better than lines do, unless it is nearly empty. */
static bool suits_a_map(const gw_problem *problem) {
    int64_t cells = (int64_t)problem->rows * problem->cols;
    unsigned at_ends =
        problem_marks(problem, problem->start) | problem_marks(problem, problem->goal);
    return problem->ends == GW_FIXED_ENDS && !problem_is_single_cell(problem) &&
           !(at_ends & MARK_BLOCK) && cells - problem_free_cells(problem) > cells / 32;
}

const char *write_grid(buffer *out, const gw_problem *problem) {
    bool with_map = suits_a_map(problem);
    buffer_printf(out, "size %d %d\n", problem->rows, problem->cols);
    for (size_t i = 0; i < RULE_COUNT; i++)
        if (RULES[i]->write && !(with_map && RULES[i] == &ENDS_RULE))
            RULES[i]->write(out, problem);
    size_t count = 0;
    mark *marks = problem_sorted_marks(out->job, problem, &count);
    for (size_t i = 0; marks && i < count; i++) {
        if (with_map)
            marks[i].bits &= ~(unsigned)MARK_BLOCK;
        write_mark_lines(out, marks[i]);
    }
    if (with_map) {
        buffer_put(out, "map\n");
        write_picture(out, problem, '#', 'G');
    }
    return NULL;
}
