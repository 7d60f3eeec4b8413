#include "format/grid.h"

#include <inttypes.h>
#include <string.h>

#include "base/utf8.h"
#include "format/formats.h"
#include "format/matrix.h"
#include "format/picture.h"
#include "format/rule_lines.h"

/* The keywords that may appear once. */
enum { SIZE, MOVES, START, GOAL, STEPS, ROWS, COLS, MAP, SETTINGS };

static const char *const SETTING_NAMES[SETTINGS] = {"size",  "moves", "start", "goal",
                                                    "steps", "rows",  "cols",  "map"};

/* Where each part of the text is. A scanner's job is NULL if its part is absent. */
typedef struct outline {
    scanner settings[SETTINGS]; /* what follows the keyword */
    scanner keyword_lines;
} outline;

static int setting_of(span word) {
    for (int setting = 0; setting < SETTINGS; setting++)
        if (span_is(word, SETTING_NAMES[setting]))
            return setting;
    return -1;
}

bool is_grid_keyword(span word) {
    return is_rule_keyword(word) || setting_of(word) >= 0;
}

static bool fail_on_keyword(const scanner *line, span word) {
    span letters = {word.begin, word.begin};
    while (letters.end < word.end && is_letter(*letters.end))
        letters.end++;
    if (is_grid_keyword(letters))
        return scan_fail(line, letters.end, "expected a space after %s, found %s",
                         quote(letters).text, quote_character(line, letters.end).text);
    if (span_is(word, "monotone") || span_is(word, "orthogonal"))
        return scan_fail(line, word.begin, "%s needs the keyword moves before it",
                         quote(word).text);
    if (is_letter(*word.begin) && (span_length(word) < 2 || is_letter(word.begin[1])))
        return scan_fail(line, word.begin,
                         "%s is not a keyword; they are size, start, goal, moves, steps, rows, "
                         "cols, block, knight, visit, link, wall and map",
                         quote(word).text);
    const char *odd = word.begin;
    while (odd + 1 < line->end &&
           (is_picture_mark(odd) || is_separator(*odd) || utf8_continues(*odd)))
        odd++;
    return scan_fail(line, odd, "expected a keyword or a row of . # X S G D o, found %s",
                     quote_character(line, odd).text);
}

static bool read_outline(scanner *in, outline *parts) {
    parts->keyword_lines = *in;
    while (scan_more(in) && !parts->settings[MAP].job) {
        scanner rest = *in, line = scan_line(in);
        parts->keyword_lines.end = line.at;
        if (is_picture_line(line)) {
            parts->settings[MAP] = rest;
            break;
        }
        span word = scan_word(&line);
        int setting = is_rule_keyword(word) ? SETTINGS : setting_of(word);
        if (setting < 0)
            return fail_on_keyword(&line, word);
        if (setting < SETTINGS && parts->settings[setting].job)
            return scan_fail(in, word.begin, "a second %s line; a line --- goes between problems",
                             SETTING_NAMES[setting]);
        if (setting == MAP && !scan_end(&line, "map, whose rows start on the next line"))
            return false;
        if (setting < SETTINGS)
            parts->settings[setting] = setting == MAP ? *in : line;
        parts->keyword_lines.end = line.end;
    }
    in->at = in->end;
    return true;
}

static bool read_moves(scanner line, bool *monotone) {
    span word = scan_word(&line);
    *monotone = span_is(word, "monotone");
    if (!*monotone && !span_is(word, "orthogonal"))
        return scan_fail(&line, word.begin, "expected orthogonal or monotone, found %s",
                         quote(word).text);
    return scan_end(&line, "the kind of move");
}

static bool measure_map(scanner map, int64_t *rows, int64_t *cols) {
    for (*rows = 0; scan_more(&map); ++*rows) {
        scanner line = scan_line(&map);
        if (is_grid_keyword(peek_word(&line)))
            return scan_fail(&map, line.at, "keywords must come before the map");
        if (*rows == 0)
            *cols = (int64_t)picture_width(line);
    }
    return *rows > 0 || scan_fail(&map, map.at, "the map has no rows");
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
    scanner rows = parts->settings[ROWS], cols = parts->settings[COLS];
    if (count_words(rows) > 0 && count_words(cols) > 0)
        return sized_problem(&rows, rows.at, (int64_t)count_words(rows), (int64_t)count_words(cols),
                             monotone);
    scan_fail(&parts->keyword_lines, parts->keyword_lines.at,
              "the board needs a size or a map, or both rows and cols");
    return NULL;
}

static gw_problem *new_board(const outline *parts) {
    scanner size = parts->settings[SIZE], map = parts->settings[MAP];
    bool monotone = false;
    int64_t rows = 0, cols = 0, map_rows = 0, map_cols = 0;
    if ((parts->settings[MOVES].job && !read_moves(parts->settings[MOVES], &monotone)) ||
        (map.job && !measure_map(map, &map_rows, &map_cols)))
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

static bool read_steps(scanner line, gw_problem *problem) {
    span least = scan_word(&line);
    if (span_is(least, "all")) {
        problem->all_cells = true;
        return scan_end(&line, "the steps");
    }
    span most = least;
    const char *dots = memchr(least.begin, '.', (size_t)(line.end - least.begin));
    if (dots && dots + 1 < line.end && dots[1] == '.' && dots <= peek_word(&line).begin) {
        least.end = MIN(least.end, dots);
        line.at = dots + 2;
        most = scan_word(&line);
    }
    return parse_number(&line, least, "the number of steps", 0, INT64_MAX, &problem->min_steps) &&
           parse_number(&line, most, "the end of the range", problem->min_steps, INT64_MAX,
                        &problem->max_steps) &&
           scan_end(&line, "the steps");
}

static bool read_clues(scanner line, gw_problem *problem, int axis) {
    int32_t lines = problem_lines(problem, axis);
    size_t given = count_words(line);
    if (problem_is_vast(problem))
        return scan_fail(&line, line.at, "with row or column counts, %s", size_limit_text(false));
    if (given != (size_t)lines)
        return scan_fail(&line, peek_word(&line).begin,
                         "expected %d %s count%s, found %zu; ? stands for no count", lines,
                         axis_name(axis), plural(lines), given);
    for (int32_t index = 0; index < lines; index++) {
        span word = scan_word(&line);
        int64_t cells = GW_NO_CLUE;
        if (!span_is(word, "?") && !parse_number(&line, word, "a count", 0, INT32_MAX, &cells))
            return false;
        if (!problem_set_clue(line.job, problem, axis, index, (int32_t)cells))
            return false;
    }
    return true;
}

static bool read_end(scanner line, const gw_problem *problem, gw_cell *end) {
    return scan_cell(&line, problem, end) && scan_end(&line, "the cell");
}

static bool read_map(scanner map, picture *picture) {
    for (int32_t row = 0; row < picture->problem->rows; row++) {
        scanner line = scan_line(&map);
        if (!read_picture_row(&line, picture, row) || !scan_end(&line, "a full row"))
            return false;
    }
    return true;
}

static bool read_rules(const outline *parts, gw_problem *problem) {
    const scanner *settings = parts->settings;
    if ((settings[START].job && !read_end(settings[START], problem, &problem->start)) ||
        (settings[GOAL].job && !read_end(settings[GOAL], problem, &problem->goal)) ||
        (settings[STEPS].job && !read_steps(settings[STEPS], problem)) ||
        (settings[ROWS].job && !read_clues(settings[ROWS], problem, GW_ROW)) ||
        (settings[COLS].job && !read_clues(settings[COLS], problem, GW_COLUMN)))
        return false;
    for (scanner in = parts->keyword_lines; scan_more(&in);) {
        scanner line = scan_line(&in);
        if (is_rule_keyword(peek_word(&line)) && !read_rule_line(&line, problem, false))
            return false;
    }
    picture map = {problem, true, settings[START].job != NULL, settings[GOAL].job != NULL};
    return !settings[MAP].job || read_map(settings[MAP], &map);
}

gw_problem *read_grid(scanner *in) {
    if (starts_matrix(*in))
        return read_matrix(in);
    outline parts = {0};
    gw_problem *problem = read_outline(in, &parts) ? new_board(&parts) : NULL;
    if (problem)
        read_rules(&parts, problem);
    return problem;
}

static void write_steps(buffer *out, const gw_problem *problem) {
    if (problem->all_cells)
        buffer_put(out, "steps all\n");
    else if (problem->min_steps == problem->max_steps)
        buffer_printf(out, "steps %" PRId64 "\n", problem->min_steps);
    else if (problem_has_steps(problem))
        buffer_printf(out, "steps %" PRId64 "..%" PRId64 "\n", problem->min_steps,
                      problem->max_steps);
}

static void write_clues(buffer *out, const gw_problem *problem, int axis) {
    if (!problem->clues[axis])
        return;
    buffer_put(out, axis == GW_ROW ? "rows" : "cols");
    for (int32_t line = 0; line < problem_lines(problem, axis); line++) {
        if (problem->clues[axis][line] == GW_NO_CLUE)
            buffer_put(out, " ?");
        else
            buffer_printf(out, " %d", problem->clues[axis][line]);
    }
    buffer_put(out, "\n");
}

/* A map shows the ends and blocked cells better than lines do, unless it is nearly empty. */
static bool suits_a_map(const gw_problem *problem) {
    int64_t cells = (int64_t)problem->rows * problem->cols;
    unsigned at_ends =
        problem_marks(problem, problem->start) | problem_marks(problem, problem->goal);
    return !same_cell(problem->start, problem->goal) && !(at_ends & MARK_BLOCK) &&
           cells - problem_free_cells(problem) > cells / 32;
}

const char *write_grid(buffer *out, const gw_problem *problem) {
    bool with_map = suits_a_map(problem);
    buffer_printf(out, "size %d %d\n", problem->rows, problem->cols);
    if (!with_map)
        buffer_printf(out, "start %d %d\ngoal %d %d\n", problem->start.row, problem->start.col,
                      problem->goal.row, problem->goal.col);
    if (problem->monotone)
        buffer_put(out, "moves monotone\n");
    write_steps(out, problem);
    write_clues(out, problem, GW_ROW);
    write_clues(out, problem, GW_COLUMN);
    size_t count = 0;
    mark *marks = problem_sorted_marks(out->job, problem, &count);
    for (size_t i = 0; marks && i < count; i++) {
        if (with_map)
            marks[i].bits &= ~(unsigned)MARK_BLOCK;
        write_rule_lines(out, marks[i]);
    }
    if (with_map) {
        buffer_put(out, "map\n");
        write_picture(out, problem, '#', 'G');
    }
    return NULL;
}
