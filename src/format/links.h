/* Puzzles inside web addresses. */
#ifndef GW_FORMAT_LINKS_H
#define GW_FORMAT_LINKS_H

#include "text/scanner.h"

/* Whether an address has a query or fragment that is more than the name of a page. */
bool may_hold_puzzle(span address);
/* Whether a word is such an address, or a game ID behind "tracks:". */
bool starts_link(span word);

/* Leaves the bare game ID of each link to Tatham's Tracks, in place. `text` is the scanner's own.
 * Leaves those of puzz.link alone, and fails on a link to any other puzzle. */
bool unwrap_links(scanner in, char *text);

#endif
