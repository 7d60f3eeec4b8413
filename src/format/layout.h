/* Castles and pawn boards are bare numbers, and so is the input of many other problems. Only the
 * way in which the numbers stand in lines, and their sizes, can tell them apart. */
#ifndef GW_FORMAT_LAYOUT_H
#define GW_FORMAT_LAYOUT_H

#include "text/scanner.h"

/* Castle or pawn. Where another reading is as likely, it fails and returns GW_FORMAT_AUTO. */
gw_format format_of_numbers(scanner in);

#endif
