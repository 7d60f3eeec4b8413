/* The lines that put a mark on one cell or step. Grids use them, and so do players. */
#ifndef GW_RULES_MARK_LINES_H
#define GW_RULES_MARK_LINES_H

#include "rules/rule.h"

bool is_mark_keyword(span word);
/* Reads what follows the keyword. */
bool read_mark_line(scanner line, const rule *rule, gw_problem *problem, bool by_player);
/* Reads a player's marks to the end of the text. `after` names what came before them. */
bool read_player_marks(scanner *in, gw_problem *problem, const char *after);
void write_mark_lines(buffer *out, mark mark);

#endif
