#include "format/rows.h"

#include "base/utf8.h"
#include "format/boxes.h"
#include "model/direction.h"

static bool opens(char c) {
    return c == '[' || c == '{';
}

/* A row is a list, or a string of marks. */
static bool take_bracketed_row(scanner *rest, scanner *row) {
    if (!scan_more(rest))
        return false;
    char opening = *rest->at;
    if (!opens(opening) && !is_quote(opening))
        return scan_fail(rest, rest->at, "expected [ or ], found %s",
                         quote(rest->job, peek_word(rest)).text);
    *row = *rest;
    row->at++;
    row->end = memchr(row->at,
                      opening == '['   ? ']'
                      : opening == '{' ? '}'
                                       : opening,
                      span_length(rest_of(*row)));
    if (!row->end)
        return scan_fail(rest, rest->at, "this row is never closed");
    rest->at = row->end + 1;
    return true;
}

/* A line without a word is a row only if it is made of a row's empty fields. */
static bool is_row(const table *t, scanner line) {
    if (t->is_boxed)
        return !is_rule_line(line) && span_length(trimmed(rest_of(line)));
    return span_length(peek_word(&line)) ||
           (t->style == CELLS_ARE_FIELDS && t->cols > 1 && count_cells(t, line) == t->cols);
}

bool take_row(const table *t, scanner *rest, scanner *row) {
    if (t->is_bracketed)
        return take_bracketed_row(rest, row);
    while (rest->at < rest->end) {
        *row = take_whole_line(rest);
        if (!is_row(t, *row))
            continue;
        if (t->style == CELLS_ARE_COLUMNS)
            row->at += t->indent;
        return !t->is_boxed || take_off_bars(row);
    }
    return false;
}

static bool take_field(const table *t, scanner *row, span *cell) {
    if (!row->at)
        return false;
    size_t delimiter = 0;
    *cell = (span){row->at, row->at};
    while (cell->end < row->end &&
           !(delimiter = t->delimiter == '|' ? bar_length(cell->end) : *cell->end == t->delimiter))
        cell->end++;
    row->at = delimiter ? cell->end + delimiter : NULL;
    *cell = trimmed(*cell);
    if (span_length(*cell) >= 2 && is_quote(*cell->begin) && cell->end[-1] == *cell->begin)
        *cell = trimmed((span){cell->begin + 1, cell->end - 1});
    return true;
}

static const char *after_digits(const char *at, const char *end) {
    while (at < end && is_digit(*at))
        at++;
    return at;
}

/* Where a cell ends that may be a number, or a run of dashes or underscores. */
static const char *end_of_word_cell(const table *t, const scanner *row, const char *at) {
    char first = at[-1];
    bool starts_word = at - 1 == row->text || !is_digit(at[-2]);
    if (!is_digit(first) && !(first == '-' && starts_word && at < row->end && is_digit(*at))) {
        while (at < row->end && *at == first && (first == '-' || first == '_'))
            at++;
        return at;
    }
    at = after_digits(at, row->end);
    bool has_fraction = at < row->end && *at == '.' && (t->has_points || is_digit(at[1]));
    return has_fraction ? after_digits(at + 1, row->end) : at;
}

int arrow_direction(uint32_t point) {
    static const uint32_t ARROWS[][3] = {[UP] = {'^', '^', 0x2191},
                                         [RIGHT] = {'>', '>', 0x2192},
                                         [DOWN] = {'v', 'V', 0x2193},
                                         [LEFT] = {'<', '<', 0x2190}};
    for (int direction = 0; direction < DIRECTIONS; direction++)
        for (size_t i = 0; i < ARRAY_LENGTH(*ARROWS); i++)
            if (ARROWS[direction][i] == point)
                return direction;
    return -1;
}

/* Where a number with an arrow before or after it ends, or NULL. */
static const char *end_of_arrow(const char *begin, const char *end) {
    const char *at = after_digits(begin, end);
    bool has_number = at > begin;
    if (at == end || arrow_direction(utf8_take(&at, end)) < 0)
        return NULL;
    return has_number ? at : after_digits(at, end);
}

/* Quotes mean nothing, unless there is nothing between them. Then they are an empty cell. */
static bool skip_quote(scanner *row) {
    const char *mark = row->at++;
    if (mark > row->text && !is_separator(mark[-1]) && !opens(mark[-1]))
        return false;
    const char *closing = mark + 1 + strspn(mark + 1, " ");
    if (closing >= row->end || *closing != *mark)
        return false;
    row->at = closing + 1;
    return true;
}

bool take_cell(const table *t, scanner *row, span *cell) {
    if (t->style == CELLS_ARE_FIELDS)
        return take_field(t, row, cell);
    while (t->style == CELLS_ARE_COLUMNS ? row->at < row->end : scan_more(row)) {
        *cell = (span){row->at, row->at};
        if (!is_quote(*row->at)) {
            utf8_take(&row->at, row->end);
            const char *arrow = t->has_symbols ? end_of_arrow(cell->begin, row->end) : NULL;
            if (arrow)
                row->at = arrow;
            else if (t->style == CELLS_ARE_WORDS)
                row->at = end_of_word_cell(t, row, row->at);
            cell->end = *cell->begin == ' ' ? cell->begin : row->at;
            return true;
        }
        if (skip_quote(row))
            return true;
    }
    return false;
}

int64_t count_cells(const table *t, scanner row) {
    int64_t cells = 0;
    for (span cell; take_cell(t, &row, &cell);)
        cells += span_length(cell) && is_ellipsis(cell.begin) ? 3 : 1;
    return cells;
}
