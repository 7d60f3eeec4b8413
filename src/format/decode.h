/* Turns a file, however it was saved, into one byte for each character. */
#ifndef GW_FORMAT_DECODE_H
#define GW_FORMAT_DECODE_H

#include "base/job.h"

/* Decoded text is printable ASCII, '\n' and these. */
enum {
    CHAR_ELLIPSIS = 1, /* one character that stands for three dots */
    CHAR_CONTROL = 2,
    CHAR_FOREIGN = 3 /* anything else; it may appear in titles and comments only */
};

/* Writes at most `size` characters to `out` and returns how many. */
size_t decode_text(const unsigned char *bytes, size_t size, char *out);

#endif
