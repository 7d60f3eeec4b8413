/* Addresses of puzz.link and other hosts of pzprjs: .../p?GENRE/WIDTH/HEIGHT/CLUES. */
#ifndef GW_FORMAT_PUZZLINK_H
#define GW_FORMAT_PUZZLINK_H

#include "model/problem.h"
#include "text/scanner.h"

bool is_puzzlink(span word);
/* The scanner is over the address. Its genre has yet to finish the problem. */
gw_problem *read_puzzlink(scanner in);

#endif
