/* Mazes whose walls stand between the cells. Cells may have any width and height.
 *
 *     +---+---+
 *     | S     |
 *     +---+   +
 *     | G     |
 *     +---+---+
 */
#ifndef GW_FORMAT_THIN_WALLS_H
#define GW_FORMAT_THIN_WALLS_H

#include "format/rows.h"

/* Sets the table's size, indent and step. */
bool measure_thin_walls(table *t);

/* Gets each side of a cell once, the outer ones too. */
typedef bool side_fn(void *user, gw_cell cell, int direction, bool has_wall);

bool read_thin_walls(const table *t, cell_fn *take_cell, side_fn *take_side, void *user);

#endif
