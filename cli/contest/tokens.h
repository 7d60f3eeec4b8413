/* A judge compares tokens, and takes no other spelling of them. The library's reader forgives. */
#ifndef GW_CLI_CONTEST_TOKENS_H
#define GW_CLI_CONTEST_TOKENS_H

#include "draft.h"

/* Describes the first token that is no plain number, YES or NO, if there is one. */
bool find_odd_token(blob output, char *message, size_t size);

#endif
