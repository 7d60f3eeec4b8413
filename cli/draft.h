/* Text gathered in memory. */
#ifndef GW_CLI_DRAFT_H
#define GW_CLI_DRAFT_H

#include <stdbool.h>
#include <stdio.h>

/* MinGW's own printf takes C99's formats, where Microsoft's does not. */
#ifdef __MINGW_PRINTF_FORMAT
#define PRINTF_FROM(at, first) __attribute__((format(__MINGW_PRINTF_FORMAT, at, first)))
#else
#define PRINTF_FROM(at, first) __attribute__((format(printf, at, first)))
#endif
#define PRINTF_LIKE(at) PRINTF_FROM(at, (at) + 1)

typedef struct blob {
    char *bytes; /* followed by a zero */
    size_t size;
} blob;

/* Starts as zeros. After a failure further pieces are ignored. */
typedef struct draft {
    blob text;
    size_t capacity;
    bool failed;
} draft;

/* Makes sure of room for so many more bytes. */
bool draft_reserve(draft *draft, size_t size);
void draft_add(draft *draft, const char *bytes, size_t size);
void draft_put(draft *draft, const char *text);
void draft_printf(draft *draft, const char *format, ...) PRINTF_LIKE(2);
/* False if memory ran out on the way. Either way `text` is the caller's to free. */
bool draft_close(draft *draft);

#endif
