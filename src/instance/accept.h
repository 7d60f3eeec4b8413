/* Holds a path against a board, for methods that have ignored some of its rules. */
#ifndef GW_INSTANCE_ACCEPT_H
#define GW_INSTANCE_ACCEPT_H

#include "instance/route.h"

/* The route stays on the board, and has the board's fixed ends or is a loop as the board asks. It
 * may cross itself. */
bool board_accepts(job *job, const board *board, const route *route);

/* Whether a visited cell breaks the rule to keep apart. `sides` is by cell. */
bool touches_itself(const board *board, const uint8_t *sides, int cell);

#endif
