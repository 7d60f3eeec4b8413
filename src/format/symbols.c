#include "format/symbols.h"

#include "base/utf8.h"

bool is_symbol_line(scanner line) {
    while (line.at < line.end) {
        uint32_t point = utf8_take(&line.at, line.end);
        if (point < 0x80
                ? !is_separator((char)point) && !strchr("0123456789.-_?#wWbB", (int)point) &&
                      arrow_direction(point) < 0
                : point != 0x25cb && point != 0x25cf && arrow_direction(point) < 0)
            return false;
    }
    return true;
}

/* Its number stands before or after its arrow. */
static bool parse_arrow(span text, symbol *found, span *digits) {
    *digits = text;
    const char *at = text.begin + strspn(text.begin, "0123456789");
    if (at >= text.end)
        return false;
    digits->end = at > text.begin ? at : text.end;
    found->direction = arrow_direction(utf8_take(&at, text.end));
    digits->begin = digits->end == text.end ? at : text.begin;
    return found->direction >= 0;
}

static bool read_symbol(void *user, const scanner *in, span text, gw_cell cell) {
    static const char *const SPELLINGS[][4] = {[WHITE_PEARL] = {"w", "○", "◯", "⚪"},
                                               [BLACK_PEARL] = {"b", "●", "⬤", "⚫"},
                                               [BLANK_SYMBOL] = {"#", "?", "■", "█"}};
    gw_problem *problem = user;
    const genre *genre = problem->genre;
    symbol found = {cell, NUMBER_SYMBOL, 0, 0};
    span digits = text;
    if (parse_arrow(text, &found, &digits))
        found.kind = ARROW_SYMBOL;
    else
        found.direction = 0, digits = text;
    for (size_t kind = 0; kind < ARRAY_LENGTH(SPELLINGS); kind++)
        for (size_t i = 0; i < ARRAY_LENGTH(*SPELLINGS) && SPELLINGS[kind][i]; i++)
            found.kind = span_is(text, SPELLINGS[kind][i]) ? (symbol_kind)kind : found.kind;
    bool is_allowed = genre->symbol_kinds >> found.kind & 1;
    if (strspn(text.begin, "-_") >= span_length(text) || (span_is(text, "?") && !is_allowed))
        return true;
    if (!is_allowed || (found.kind == NUMBER_SYMBOL && !is_digit(*text.begin)))
        return scan_fail(in, text.begin, "expected one of %s in row %d, found %s", genre->spellings,
                         cell.row, quote(in->job, text).text);
    int64_t number = 0;
    if ((found.kind == NUMBER_SYMBOL || found.kind == ARROW_SYMBOL) &&
        !parse_cell_number(in, digits, "a cell's number", 0, genre->most_number, &number))
        return false;
    found.number = (int)number;
    return LIST_ADD(in->job, &problem->symbols, found);
}

bool read_symbols(const table *t, gw_problem *problem) {
    if (t->has_blanks)
        job_note(t->text.job, "read as %dx%d cells, with each blank a free one", (int)t->rows,
                 (int)t->cols);
    return t->style == CELLS_HAVE_WALLS
               ? scan_fail(&t->text, peek_word(&t->text).begin, "genre %s has no walls in its map",
                           problem->genre->about.name)
               : read_table(t, read_symbol, problem);
}

void write_symbols(buffer *out, const gw_problem *problem) {
    const symbol *symbols = problem->symbols.items;
    size_t next = 0, count = problem->symbols.count;
    int width = 1, cols = squares_along(problem, GW_COLUMN);
    for (size_t i = 0; i < count; i++)
        width = MAX(width, (int)strlen(spell_symbol(symbols[i]).text));
    for (gw_cell cell = {0, 0}; cell.row < squares_along(problem, GW_ROW); cell.row++) {
        for (cell.col = 0; cell.col < cols; cell.col++) {
            name text = next < count && same_cell(symbols[next].cell, cell)
                            ? spell_symbol(symbols[next++])
                            : (name){"."};
            buffer_printf(out, "%*s", width + (cell.col > 0), text.text);
        }
        buffer_put(out, "\n");
    }
}
