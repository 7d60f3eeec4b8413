#include "format/table.h"

#include <inttypes.h>

#include "base/buffer.h"
#include "base/utf8.h"
#include "format/boxes.h"
#include "format/thin_walls.h"

static bool take_text(scanner *in, const char *text) {
    if (!scan_more(in) || !span_starts_with(rest_of(*in), text))
        return false;
    in->at += strlen(text);
    return true;
}

/* Moves to the matrix's first row. */
static bool enter_matrix(scanner *in, span *name) {
    if (take_text(in, "input") || take_text(in, "输入"))
        take_text(in, ":");
    scanner ahead = *in;
    scan_more(&ahead);
    *name = (span){ahead.at, ahead.at};
    while (ahead.at < in->end && (is_letter(*ahead.at) || is_digit(*ahead.at) || *ahead.at == '_'))
        name->end = ++ahead.at;
    if (take_text(&ahead, "="))
        *in = ahead;
    else
        name->end = name->begin;
    return (take_text(in, "[") || take_text(in, "{")) && scan_more(in) && strchr("[{\"'", *in->at);
}

bool starts_matrix(scanner in, span *name) {
    span unwanted;
    return enter_matrix(&in, name ? name : &unwanted);
}

static bool find_matrix_end(scanner *in, table *t) {
    t->text = *in;
    for (scanner row; scan_more(in) && *in->at != ']' && *in->at != '}';)
        if (!take_row(t, in, &row))
            return false;
    if (!scan_more(in))
        return scan_fail(in, in->at, "expected the ] that closes the matrix");
    t->text.end = in->at++;
    return true;
}

/* Rows may begin and end with empty fields, or have nothing else, and a scanner skips those. */
static scanner with_blank_margins(scanner in) {
    scan_more(&in);
    for (const char *at = in.at; at == in.text || is_separator(at[-1]); at--) {
        if (at == in.text || at[-1] == '\n')
            in.at = at;
        if (at == in.text)
            break;
    }
    for (const char *at = in.end; !*at || is_separator(*at); at++) {
        if (!*at || *at == '\n')
            in.end = at;
        if (!*at)
            break;
    }
    return in;
}

/* What the rows have in common, when they are cut in one style. */
typedef struct survey {
    int64_t rows, least_cells, most_cells;
    bool has_blanks, blanks_differ; /* between rows, in where they stand */
    int64_t blank_starts;           /* rows whose first cell is blank */
    bool starts_differ, ends_differ;
} survey;

static survey survey_rows(const table *t) {
    survey s = {.least_cells = INT64_MAX};
    uint64_t first_blanks = 0;
    ptrdiff_t first_start = 0, first_end = 0;
    scanner rest = t->text;
    for (scanner row; take_row(t, &rest, &row); s.rows++) {
        span words = trimmed(rest_of(row));
        ptrdiff_t start = words.begin - row.at, end = words.end - row.at;
        uint64_t blanks = 0; /* a hash of their columns */
        int64_t cells = 0;
        for (span cell; take_cell(t, &row, &cell); cells++) {
            blanks += span_length(cell) ? 0 : mix_bits((uint64_t)cells + 1);
            s.blank_starts += cells == 0 && !span_length(cell);
        }
        if (s.rows == 0) {
            first_blanks = blanks;
            first_start = start;
            first_end = end;
        }
        s.least_cells = MIN(s.least_cells, cells);
        s.most_cells = MAX(s.most_cells, cells);
        s.has_blanks |= blanks != 0;
        s.blanks_differ |= blanks != first_blanks;
        s.starts_differ |= start != first_start;
        s.ends_differ |= end != first_end;
    }
    return s;
}

static bool contains(const table *t, char c) {
    return memchr(t->text.at, c, span_length(rest_of(t->text)));
}

static bool is_empty_mark(const table *t, span cell) {
    return !span_length(cell) || strchr(".-_?", *cell.begin) || is_ellipsis(cell.begin) ||
           (!t->has_symbols && strspn(cell.begin, "0.") >= span_length(cell));
}

/* Whether empty cells are written out, as . or 0, so that nothing else need stand for them. */
static bool marks_empty_cells(const table *t) {
    scanner rest = t->text;
    for (scanner row; take_row(t, &rest, &row);)
        for (span cell; take_cell(t, &row, &cell);)
            if (is_empty_mark(t, cell))
                return true;
    return false;
}

static bool has_spaced_row(const table *t) {
    scanner rest = t->text;
    for (scanner row; take_row(t, &rest, &row);)
        if (count_words(row) > 1)
            return true;
    return false;
}

static bool has_word_from_dot(scanner text) {
    for (const char *at = text.at; at < text.end; at++)
        if (*at == '.' && (at == text.at || !is_digit(at[-1])))
            return true;
    return false;
}

/* Whether a field of the first row holds several cells, so that the delimiter only indents. */
static bool has_packed_field(const table *fields, const table *words) {
    scanner rest = fields->text, row;
    take_row(fields, &rest, &row);
    for (span field; take_cell(fields, &row, &field);)
        if (count_cells(words, (scanner){row.job, row.text, field.begin, field.end}) > 1)
            return true;
    return false;
}

/* Empty fields are cells, unless they only pad a table that marks its empty cells. Between
 * semicolons, a comma is a decimal point. */
static bool try_fields(table *t, bool has_numbers) {
    table fields = *t, words = *t;
    fields.style = CELLS_ARE_FIELDS;
    fields.delimiter = (char)(contains(t, ';') ? ';' : contains(t, ',') ? ',' : '\t');
    words.style = has_numbers ? CELLS_ARE_WORDS : CELLS_ARE_CHARACTERS;
    if (!contains(t, fields.delimiter))
        return false;
    survey s = survey_rows(&fields);
    bool is_even = s.least_cells == s.most_cells;
    if (!s.has_blanks || has_packed_field(&fields, &words))
        fields.has_blanks = false;
    else if (marks_empty_cells(&words))
        fields.has_blanks = s.blanks_differ && (is_even || s.blank_starts % s.rows != 0);
    else
        fields.has_blanks = true;
    bool has_decimal_commas = fields.delimiter == ';' && contains(t, ',') && is_even &&
                              s.least_cells > 1 && !s.has_blanks;
    if (fields.has_blanks || has_decimal_commas)
        *t = fields;
    return t->style == CELLS_ARE_FIELDS;
}

/* Spaces are the free cells of a picture that has no other mark for them, and is uneven without. */
static bool try_columns(table *t, bool has_numbers) {
    if (marks_empty_cells(t))
        return true;
    survey s = survey_rows(t);
    if (has_numbers)
        return !s.starts_differ || !s.ends_differ ||
               scan_fail(&t->text, peek_word(&t->text).begin,
                         "spaces seem to stand for this table's empty cells; write . in each");
    if (s.least_cells == s.most_cells || contains(t, '\t'))
        return true;
    int indent = INT32_MAX;
    int64_t widest = 0;
    t->style = CELLS_ARE_COLUMNS;
    t->has_blanks = true;
    scanner rest = t->text;
    for (scanner row; take_row(t, &rest, &row);) {
        span marks = trimmed(rest_of(row));
        indent = MIN(indent, (int)(marks.begin - row.at));
        row.end = marks.end;
        int64_t width = count_cells(t, row);
        widest = MAX(widest, width);
    }
    t->indent = t->is_boxed ? 0 : indent;
    t->cols = widest - t->indent;
    return true;
}

static bool choose_style(table *t, table_hints hints) {
    bool has_numbers = hints.has_numbers;
    if (hints.is_never_packed || (has_numbers && has_spaced_row(t))) {
        t->style = CELLS_ARE_WORDS;
        t->has_points = !has_word_from_dot(t->text);
    }
    if (t->is_bracketed)
        return check_commas(t->text);
    return try_fields(t, has_numbers) || (check_commas(t->text) && try_columns(t, has_numbers));
}

static bool measure_rows(table_hints hints, table *t) {
    t->has_symbols = hints.has_symbols;
    drawing drawn = t->is_bracketed ? NOT_DRAWN : drawing_of(t->text);
    if (drawn == DRAWN_AS_MAZE) {
        t->style = CELLS_HAVE_WALLS;
        return measure_thin_walls(t);
    }
    t->is_boxed = drawn == DRAWN_BETWEEN || (drawn == DRAWN_AROUND && !hints.border_is_track);
    if (drawn == DRAWN_BETWEEN) {
        t->style = CELLS_ARE_FIELDS;
        t->delimiter = '|';
    } else if (!choose_style(t, hints)) {
        return false;
    }
    scanner rest = t->text, row;
    if (t->style != CELLS_ARE_COLUMNS && take_row(t, &rest, &row))
        t->cols = count_cells(t, row);
    for (rest = t->text; take_row(t, &rest, &row);)
        t->rows++;
    return !job_failed(rest.job) &&
           ((t->rows > 0 && t->cols > 0) || scan_fail(&rest, t->text.at, "the map has no rows"));
}

/* Measures a reading that may turn out wrong, and so leaves no failure behind. */
static bool try_measuring(scanner text, table_hints hints, table *t) {
    *t = (table){.text = text};
    job *job = text.job;
    job->background = true; /* keeps the notes so far */
    bool measured = measure_rows(hints, t);
    job_recover(job);
    job->background = false;
    return measured;
}

static scanner first_line(scanner text) {
    scanner line = take_whole_line(&text);
    while (!span_length(peek_word(&line)))
        line = take_whole_line(&text);
    return line;
}

/* A line of one or two numbers above the cells is their size, if it is that of what follows. */
static bool measure_with_size(scanner text, table_hints hints, table *t) {
    scanner below = text, line = scan_line(&below), size = line;
    int64_t first = 0, second = 0;
    table sized;
    bool is_size = scan_size(&size, &first, &second) && !scan_more(&size) && scan_more(&below);
    bool fits = is_size && try_measuring(with_blank_margins(below), hints, &sized) &&
                ((sized.rows == first && sized.cols == second) ||
                 (sized.rows == second && sized.cols == first));
    bool is_a_row = fits && !span_contains(rest_of(line), "x") &&
                    count_cells(&sized, first_line(text)) == sized.cols &&
                    (hints.has_numbers || (first == 7 && second == 7));
    if (is_a_row && !hints.has_no_size && sized.rows == first && first > 1)
        return scan_fail(&line, line.at,
                         "this line could be the size or the first row; put the word size before "
                         "it, or a line map above it");
    *t = fits && !is_a_row ? sized : (table){.text = text};
    if (is_size && !fits && !hints.has_numbers && first != 7 && !job_failed(text.job))
        return scan_fail(&line, line.at, "the map below this line does not have this size");
    return (fits && !is_a_row) || measure_rows(hints, t);
}

bool measure_table(scanner *in, table_hints hints, table *t) {
    scanner inside = *in;
    span name;
    if (!enter_matrix(&inside, &name)) {
        scanner text = with_blank_margins(*in);
        in->at = in->end;
        return measure_with_size(text, hints, t);
    }
    *t = (table){.is_bracketed = true};
    *in = inside;
    return find_matrix_end(in, t) && measure_rows(hints, t);
}

static bool fail_on_width(const scanner *in, const char *place, int32_t row, int64_t found,
                          int64_t cols) {
    if (found > cols)
        return scan_fail(in, place, "row %d has more than %" PRId64 " cell%s", row, cols,
                         plural(cols));
    return scan_fail(in, place, "row %d has %" PRId64 " cell%s and needs %" PRId64, row, found,
                     plural(found), cols);
}

/* Digits between spaces: most of any large matrix. */
static inline bool take_plain_number(scanner *row, span *cell) {
    const char *begin = row->at + (row->at < row->end && *row->at == ' '), *end = begin;
    while (end < row->end && is_digit(*end))
        end++;
    if (end == begin || *end != ' ')
        return false;
    *cell = (span){begin, row->at = end};
    return true;
}

/* Reads up to a row's last cell. */
static bool read_cells(const table *t, scanner *line, int32_t row, cell_fn *take, void *user) {
    int64_t col = 0;
    for (span cell; col < t->cols; col++) {
        if (t->style == CELLS_ARE_CHARACTERS && line->at < line->end && *line->at == '.') {
            line->at++; /* most of any large map */
        } else if (!(t->style == CELLS_ARE_WORDS && take_plain_number(line, &cell)) &&
                   !take_cell(t, line, &cell)) {
            return t->style == CELLS_ARE_COLUMNS ||
                   fail_on_width(line, line->at ? line->at : line->end, row, col, t->cols);
        } else if (span_length(cell) && is_ellipsis(cell.begin)) {
            if ((col += 2) >= t->cols)
                return fail_on_width(line, cell.begin, row, col + 1, t->cols);
        } else if (span_length(cell) > 1 || (span_length(cell) && *cell.begin != '.')) {
            if (!take(user, line, cell, (gw_cell){row, (int32_t)col}))
                return false;
        }
    }
    return true;
}

bool read_table(const table *t, cell_fn *take, void *user) {
    scanner rest = t->text, line;
    for (int32_t row = 0; take_row(t, &rest, &line); row++) {
        span extra;
        if (!read_cells(t, &line, row, take, user))
            return false;
        if (t->style != CELLS_ARE_COLUMNS && take_cell(t, &line, &extra))
            return fail_on_width(&line, extra.begin, row, t->cols + 1, t->cols);
    }
    return !job_failed(rest.job);
}

bool read_packed_row(scanner *in, int32_t row, int32_t cols, cell_fn *take, void *user) {
    scanner rest = *in, line = scan_line(&rest);
    if (!read_cells(&(table){.cols = cols}, &line, row, take, user))
        return false;
    in->at = line.at;
    return in->at == in->end || is_separator(*in->at) ||
           fail_on_width(in, in->at, row, (int64_t)cols + 1, cols);
}

bool parse_cell_number(const scanner *in, span text, const char *what, int64_t least, int64_t most,
                       int64_t *value) {
    enum { SAFE_DIGITS = 18 };
    const char *at = text.begin, *point = text.end;
    for (*value = 0; at < text.end && is_digit(*at) && at - text.begin < SAFE_DIGITS; at++)
        *value = *value * 10 + *at - '0';
    if (at == text.end && at > text.begin && *value >= least && *value <= most)
        return true;
    while (point > text.begin && point[-1] == '0')
        point--;
    if (point > text.begin + 1 && (point[-1] == '.' || point[-1] == ','))
        text.end = point - 1;
    return parse_number(in, text, what, least, most, value);
}
