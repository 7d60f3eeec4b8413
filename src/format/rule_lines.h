/* The lines that put a rule on one cell or step. Grids use them, and so do players' marks. */
#ifndef GW_FORMAT_RULE_LINES_H
#define GW_FORMAT_RULE_LINES_H

#include "base/buffer.h"
#include "format/scanner.h"
#include "model/problem.h"

bool is_rule_keyword(span word);
bool scan_cell(scanner *in, const gw_problem *problem, gw_cell *cell);
bool read_rule_line(scanner *line, gw_problem *problem, bool by_player);
/* Reads a player's marks to the end of the text. `after` names what came before them. */
bool read_player_marks(scanner *in, gw_problem *problem, const char *after);
void write_rule_lines(buffer *out, mark mark);

#endif
