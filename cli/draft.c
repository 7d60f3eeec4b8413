#include "draft.h"

#include <stdarg.h>
#include <stdlib.h>
#include <string.h>

bool draft_reserve(draft *draft, size_t size) {
    if (!draft->failed && draft->text.size + size >= draft->capacity) {
        size_t capacity = (draft->text.size + size) / 2 * 3 + 64;
        char *bytes = realloc(draft->text.bytes, capacity);
        draft->failed = !bytes;
        if (bytes)
            *draft = (struct draft){{bytes, draft->text.size}, capacity, false};
    }
    return !draft->failed;
}

void draft_add(draft *draft, const char *bytes, size_t size) {
    if (!draft_reserve(draft, size))
        return;
    memcpy(draft->text.bytes + draft->text.size, bytes, size);
    draft->text.size += size;
}

void draft_put(draft *draft, const char *text) {
    draft_add(draft, text, strlen(text));
}

void draft_printf(draft *draft, const char *format, ...) {
    va_list measuring, writing;
    va_start(measuring, format);
    va_copy(writing, measuring);
    size_t size = (size_t)vsnprintf(NULL, 0, format, measuring);
    if (draft_reserve(draft, size))
        draft->text.size +=
            (size_t)vsnprintf(draft->text.bytes + draft->text.size, size + 1, format, writing);
    va_end(writing);
    va_end(measuring);
}

bool draft_close(draft *draft) {
    if (draft_reserve(draft, 0))
        draft->text.bytes[draft->text.size] = '\0';
    return !draft->failed;
}
