/* The pieces that rules' lines are made of. */
#ifndef GW_RULES_SYNTAX_H
#define GW_RULES_SYNTAX_H

#include "base/buffer.h"
#include "model/facts.h"
#include "text/scanner.h"

bool scan_cell(scanner *in, const gw_problem *problem, gw_cell *cell);
/* K or K..L, and not below `floor`. */
bool scan_range(scanner *in, const char *what, int64_t floor, range *range);
/* A fact's one or two cells. */
bool scan_fact_cells(scanner *in, const gw_problem *problem, gw_fact_kind kind, gw_fact *fact);
/* With its word. */
bool scan_fact(scanner *in, const gw_problem *problem, gw_fact *fact);
/* Fails if the board is too large for a value in each cell. */
bool require_room_for_facts(const scanner *in, const gw_problem *problem);

/* Each begins with a space. */
void write_range(buffer *out, range range);
void write_fact(buffer *out, gw_fact fact);

#endif
