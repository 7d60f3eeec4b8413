/* The native format: one keyword a line, in any order, and last a map. */
#ifndef GW_FORMAT_GRID_H
#define GW_FORMAT_GRID_H

#include "text/scanner.h"

bool is_grid_keyword(span word);

#endif
