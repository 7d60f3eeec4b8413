#ifndef GW_SEARCH_LOCAL_BALANCE_H
#define GW_SEARCH_LOCAL_BALANCE_H

#include "search/local/candidate.h"

/* Moves corners so as to cancel all errors at once. The length must be right. Returns a measure of
 * the work done. */
int candidate_balance(candidate *r);

#endif
