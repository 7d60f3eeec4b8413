/* Tells the words around a problem from the problem. Skipping a line must never lose data. */
#ifndef GW_FORMAT_TITLES_H
#define GW_FORMAT_TITLES_H

#include "text/scanner.h"

/* Whether a line above the data may be skipped. */
bool is_title(scanner line);

/* The lines that end a sample's data: "Sample Input 2", or "Output: 4". */
typedef enum heading { NO_HEADING = 0, INPUT_HEADING = 1, OUTPUT_HEADING = 2 } heading;

heading heading_of(scanner line);

#endif
