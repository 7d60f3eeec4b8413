/* Finds the problems in a pasted text, among dividers, titles, comments and sample outputs. */
#ifndef GW_FORMAT_SECTIONS_H
#define GW_FORMAT_SECTIONS_H

#include "text/scanner.h"

/* Blanks out comments and Markdown's code fences, which keeps every position as it is. */
void erase_comments(char *text, size_t size);

/* Narrows the scanner to the data of the next section, and sets *next to where the one after may
 * start. What it skips is noted in the context's message. A genre that a title names goes to
 * *titled. False if there is no section, or on failure. */
bool find_section(scanner *in, const char **next, gw_format *titled);

#endif
