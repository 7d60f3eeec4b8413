/* The map of a genre whose clues are symbols. */
#ifndef GW_FORMAT_SYMBOLS_H
#define GW_FORMAT_SYMBOLS_H

#include "base/buffer.h"
#include "format/table.h"
#include "model/problem.h"

/* Whether a line has nothing but what such a map may have. */
bool is_symbol_line(scanner line);

bool read_symbols(const table *t, gw_problem *problem);
void write_symbols(buffer *out, const gw_problem *problem);

#endif
