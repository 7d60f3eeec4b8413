/* Decides what a section is, and refuses to guess where two readings are likely. */
#ifndef GW_FORMAT_DETECT_H
#define GW_FORMAT_DETECT_H

#include "text/scanner.h"

/* `titled` is the genre that the section's title names, or GW_FORMAT_GRID. Returns GW_FORMAT_AUTO
 * after a failure. */
gw_format detect_format(scanner in, gw_format titled);

#endif
