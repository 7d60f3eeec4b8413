/* Cheap upper bounds on counts: there are fewer than 2^bits paths. */
#ifndef GW_COUNT_BOUND_H
#define GW_COUNT_BOUND_H

#include "instance/board.h"

uint64_t monotone_bits(uint64_t down, uint64_t right);
uint64_t board_bits(const board *board);

#endif
