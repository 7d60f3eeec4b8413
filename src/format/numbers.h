/* Castles and pawn boards are bare numbers, and so is the input of many other problems. Only what
 * has exactly the shape of one castle or of one pawn board is guessed. */
#ifndef GW_FORMAT_NUMBERS_H
#define GW_FORMAT_NUMBERS_H

#include "text/scanner.h"

/* Castle or pawn, with a note. Else it fails with advice, and returns GW_FORMAT_AUTO. */
gw_format format_of_numbers(scanner in);

#endif
