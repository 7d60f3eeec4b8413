/* The one reader of tables of cells, however they are laid out: packed or spaced, as a
 * spreadsheet's fields, in brackets, in a box, or between thin walls. What a cell's text means is
 * the caller's business. */
#ifndef GW_FORMAT_TABLE_H
#define GW_FORMAT_TABLE_H

#include "format/rows.h"

/* What the caller knows beforehand. */
typedef struct table_hints {
    bool has_numbers;     /* digits side by side may be one cell */
    bool border_is_track; /* a closed line round the cells is made of pieces, and is no box */
    bool has_no_size;     /* the first line is a row if it can be one */
    bool has_symbols;     /* 0 is a clue, and an arrow belongs to its number */
    bool is_never_packed; /* digits side by side are always one cell */
} table_hints;

/* Whether a bracketed matrix comes next, perhaps after a label such as "Input: grid =". `name`
 * gets the label's variable, and may be NULL. */
bool starts_matrix(scanner in, span *name);

/* Finds the layout and the size of the table in `in`, and moves past it. A matrix ends with its
 * bracket, and any other table with the scanner. */
bool measure_table(scanner *in, table_hints hints, table *t);

/* Fails unless each row has all its cells. Not for CELLS_HAVE_WALLS. */
bool read_table(const table *t, cell_fn *take, void *user);

/* Reads `cols` characters from the rest of a line, for rows whose size is known. */
bool read_packed_row(scanner *in, int32_t row, int32_t cols, cell_fn *take, void *user);

/* A cell's whole number. Spreadsheets write 5 as 5.0. */
bool parse_cell_number(const scanner *in, span text, const char *what, int64_t least, int64_t most,
                       int64_t *value);

#endif
