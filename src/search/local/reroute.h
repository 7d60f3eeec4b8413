#ifndef GW_SEARCH_LOCAL_REROUTE_H
#define GW_SEARCH_LOCAL_REROUTE_H

#include "search/local/stretcher.h"

/* Reroutes a short piece once beside each free cell and each missed link. */
void mend(stretcher *s);

#endif
