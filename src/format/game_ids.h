/* Game IDs of Simon Tatham's Loopy and Pearl, such as 7x5t0:b1b2… and 7x6:BcWW…. */
#ifndef GW_FORMAT_GAME_IDS_H
#define GW_FORMAT_GAME_IDS_H

#include "model/problem.h"
#include "text/scanner.h"

/* GW_FORMAT_GRID unless the word is the ID of such a game. Tracks has others. */
gw_format genre_of_game_id(span word);

gw_problem *read_game_id(scanner in);

#endif
