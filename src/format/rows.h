/* How a table is laid out, and how that cuts it into rows and cells. */
#ifndef GW_FORMAT_ROWS_H
#define GW_FORMAT_ROWS_H

#include "text/scanner.h"

typedef enum cell_style {
    CELLS_ARE_CHARACTERS, /* and separators mean nothing */
    CELLS_ARE_WORDS,      /* likewise, but a number is one cell */
    CELLS_ARE_FIELDS,     /* between delimiters, and may be empty */
    CELLS_ARE_COLUMNS,    /* a space is a cell too */
    CELLS_HAVE_WALLS      /* see thin_walls.h */
} cell_style;

typedef struct table {
    scanner text; /* whole lines, or what is inside the outer brackets */
    int64_t rows, cols;
    cell_style style;
    char delimiter; /* of fields; '|' stands for any bar of a box */
    bool is_bracketed, is_boxed;
    bool has_blanks;  /* empty fields or spaces count as cells */
    bool has_symbols; /* see table_hints */
    bool has_points;  /* "1." is a number, and not two cells */
    int indent, step; /* in characters: before the first cell, and from one thin wall to the next */
} table;

/* Gets each cell that is neither empty nor a dot. */
typedef bool cell_fn(void *user, const scanner *in, span text, gw_cell cell);

static inline bool is_quote(char c) {
    return c == '"' || c == '\'';
}

/* Of ^ v < > or a printed arrow; else -1. */
int arrow_direction(uint32_t point);

/* Takes the next row from `rest`, which starts as the table's text. False at the end, or after a
 * failure. */
bool take_row(const table *t, scanner *rest, scanner *row);

/* Takes the next cell, which may be empty. An ellipsis comes whole, though it is three cells.
 * False at the row's end, where `row->at` becomes NULL for fields. */
bool take_cell(const table *t, scanner *row, span *cell);

int64_t count_cells(const table *t, scanner row);

#endif
