/* Reads one line of untrusted JSON. */
#ifndef GW_TEXT_JSON_H
#define GW_TEXT_JSON_H

#include <jansson.h>

#include "text/scanner.h"

/* For json_decref, or NULL after a failure. */
json_t *parse_json_line(const scanner *line);

/* Whether a text, which may be NULL, is a decimal number up to 2^64. That comes out as 0, with
 * *is_2_64 set. */
bool parse_wide(const char *text, uint64_t *value, bool *is_2_64);

#endif
