#include "base/buffer.h"

#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static bool reserve(buffer *out, size_t extra) {
    if (out->length + extra < out->capacity)
        return true;
    size_t capacity = (out->length + extra) * 3 / 2 + 128;
    char *bytes = job_resize(out->job, out->bytes, capacity, 1);
    if (!bytes)
        return false;
    out->bytes = bytes;
    out->capacity = capacity;
    return true;
}

void buffer_append(buffer *out, const char *bytes, size_t length) {
    if (!reserve(out, length))
        return;
    memcpy(out->bytes + out->length, bytes, length);
    out->length += length;
    out->bytes[out->length] = '\0';
}

void buffer_put(buffer *out, const char *text) {
    buffer_append(out, text, strlen(text));
}

PRINTF_FROM(2, 0) static void put_formatted(buffer *out, const char *format, va_list arguments) {
    va_list measuring;
    va_copy(measuring, arguments);
    size_t length = (size_t)vsnprintf(NULL, 0, format, measuring);
    va_end(measuring);
    if (reserve(out, length)) {
        vsnprintf(out->bytes + out->length, length + 1, format, arguments);
        out->length += length;
    }
}

void buffer_printf(buffer *out, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    put_formatted(out, format, arguments);
    va_end(arguments);
}

void buffer_say(buffer *out, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    put_formatted(out, tr(out->job, format), arguments);
    va_end(arguments);
}

const char *buffer_text(const buffer *out) {
    return out->length ? out->bytes : "";
}

char *buffer_result(const buffer *out) {
    char *copy = job_alloc_result(out->job, out->length + 1, 1);
    if (copy)
        memcpy(copy, buffer_text(out), out->length);
    return copy;
}

void gw_text_free(char *text) {
    free(text);
}
