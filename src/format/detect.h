/* Decides what a section is, and refuses to guess where two readings are likely. */
#ifndef GW_FORMAT_DETECT_H
#define GW_FORMAT_DETECT_H

#include "text/scanner.h"

/* Fails where a comma could be part of a number, or hides an empty field. */
bool check_commas(scanner in);

/* GW_FORMAT_AUTO after a failure. */
gw_format detect_format(scanner in);

#endif
