/* Turns a file, however it was saved, into UTF-8 with plain spaces, digits and line ends. */
#ifndef GW_TEXT_DECODE_H
#define GW_TEXT_DECODE_H

#include "base/job.h"

/* Two bytes that UTF-8 never uses stand for what decoded text cannot hold. */
#define CHAR_STRAY '\xff' /* a byte of some other encoding */
#define CHAR_NUL '\xfe'

#define ELLIPSIS "…"

/* The room that decode_text needs, besides that for a final zero. */
size_t decoded_size_bound(const char *bytes, size_t size);
/* Returns the length. Each character stays one character, so columns count as in an editor. */
size_t decode_text(const char *bytes, size_t size, char *out);
/* The same, but full-width and other printing characters stay as they are. */
size_t decode_exactly(const char *bytes, size_t size, char *out);

#endif
