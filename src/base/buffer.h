/* Text built piece by piece. After a failure further pieces are ignored. */
#ifndef GW_BASE_BUFFER_H
#define GW_BASE_BUFFER_H

#include "base/job.h"

typedef struct buffer {
    job *job;
    char *bytes;
    size_t length, capacity;
} buffer;

void buffer_append(buffer *out, const char *bytes, size_t length);
void buffer_put(buffer *out, const char *text);
void buffer_printf(buffer *out, const char *format, ...) PRINTF_LIKE(2);
/* The same for prose, whose format is translated. */
void buffer_say(buffer *out, const char *format, ...) PRINTF_LIKE(2);

/* The text so far; never NULL. */
const char *buffer_text(const buffer *out);

/* A copy for gw_text_free, or NULL if the job has failed. */
char *buffer_result(const buffer *out);

/* "s" unless there is exactly one. Chinese formats drop it with %.0s. */
static inline const char *plural(int64_t count) {
    return count == 1 ? "" : "s";
}

#endif
