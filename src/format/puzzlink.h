/* Addresses of puzz.link and other hosts of pzprjs: .../p?GENRE/WIDTH/HEIGHT/CLUES. */
#ifndef GW_FORMAT_PUZZLINK_H
#define GW_FORMAT_PUZZLINK_H

#include "model/problem.h"
#include "text/scanner.h"

bool is_puzzlink(span word);
/* Reads one address, and any marks after it. */
gw_problem *read_puzzlink(scanner *in);

#endif
