#ifndef GW_SEARCH_LOCAL_FETCH_H
#define GW_SEARCH_LOCAL_FETCH_H

#include "search/local/stretcher.h"

/* Sends the path out to each required cell and back, where there is a way. */
void fetch_required(stretcher *s);

#endif
