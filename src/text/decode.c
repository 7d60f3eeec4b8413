#include "text/decode.h"

#include <string.h>

#include "base/utf8.h"

enum { DROPPED = NOT_UTF8 + 1, END_OF_FILE_MARK = 0x1a, ELLIPSIS_IN_1252 = 0x85 };

typedef enum encoding { UTF8, UTF16_LITTLE, UTF16_BIG } encoding;

static encoding marked_encoding(const unsigned char *bytes, size_t size) {
    if (size >= 2 && bytes[0] == 0xff && bytes[1] == 0xfe)
        return UTF16_LITTLE;
    return size >= 2 && bytes[0] == 0xfe && bytes[1] == 0xff ? UTF16_BIG : UTF8;
}

static uint32_t next_utf8(const char *bytes, size_t size, size_t *at) {
    const char *next = bytes + *at;
    unsigned char lead = (unsigned char)*next, before = *at ? (unsigned char)next[-1] : 0;
    uint32_t point = utf8_take(&next, bytes + size);
    *at = (size_t)(next - bytes);
    /* Windows-1252 has these two, which editors put in by themselves. */
    if (point == NOT_UTF8 && (before < 0x80 || before == lead) &&
        (lead == 0xa0 || lead == ELLIPSIS_IN_1252))
        return lead == 0xa0 ? ' ' : 0x2026;
    return point;
}

static uint32_t next_utf16(const unsigned char *bytes, size_t size, size_t *at, encoding order) {
    size_t first = *at;
    *at += 2;
    if (*at > size)
        return 0;
    size_t high = order == UTF16_BIG ? first : first + 1;
    uint32_t unit = (uint32_t)bytes[high] << 8 | bytes[high ^ 1];
    return unit >= 0xd800 && unit <= 0xdfff ? 0xfffd : unit; /* no format needs surrogates */
}

static uint32_t simplify(uint32_t point) {
    if ((point >= ' ' && point < 0x7f) || point == '\n' || point == '\t')
        return point;
    if (point >= 0xff01 && point <= 0xff5e) /* full-width forms */
        return point - 0xff01 + '!';
    if (point >= 0x2000 && point <= 0x200a) /* typographic spaces */
        return ' ';
    if (point >= 0x200b && point <= 0x200f) /* zero-width characters */
        return DROPPED;
    switch (point) {
    case '\r':
    case 0x85:
    case 0x2028:
    case 0x2029:
        return '\n';
    case '\v':
    case '\f':
    case 0xa0:
    case 0x202f:
    case 0x3000:
        return ' ';
    case 0x2060:
    case 0xfeff:
        return DROPPED;
    case 0x3001: /* the ideographic comma */
        return ',';
    case 0x2212:
        return '-';
    case 0xd7:
        return 'x';
    default:
        return point;
    }
}

size_t decoded_size_bound(const char *bytes, size_t size) {
    if (marked_encoding((const unsigned char *)bytes, size) != UTF8)
        return size / 2 * 3 + 1;
    size_t bound = size;
    for (const char *at = bytes, *end = bytes + size;
         at < end && (at = memchr(at, ELLIPSIS_IN_1252, (size_t)(end - at))) != NULL; at++)
        bound += strlen(ELLIPSIS) - 1;
    return bound;
}

static size_t put_simple(uint32_t simple, char *out) {
    if (simple != 0 && simple != NOT_UTF8)
        return simple == DROPPED ? 0 : utf8_put(simple, out);
    *out = simple ? CHAR_STRAY : CHAR_NUL;
    return 1;
}

static size_t decode(const char *bytes, size_t size, bool is_exact, char *out) {
    const unsigned char *units = (const unsigned char *)bytes;
    encoding encoding = marked_encoding(units, size);
    size_t length = 0, end_mark = 0; /* where a Ctrl-Z ends, if only blanks follow it */
    uint32_t previous = 0;
    for (size_t at = 0; at < size;) {
        if (encoding == UTF8 && units[at] >= ' ' && units[at] < 0x7f) { /* most of any text */
            end_mark = bytes[at] == ' ' ? end_mark : 0;
            out[length++] = bytes[at++];
            previous = 0;
            continue;
        }
        uint32_t point =
            encoding == UTF8 ? next_utf8(bytes, size, &at) : next_utf16(units, size, &at, encoding);
        uint32_t simple = simplify(point);
        simple = is_exact && simple > ' ' && simple != DROPPED ? point : simple;
        if (previous != '\r' || point != '\n')
            length += put_simple(simple, out + length);
        if (simple != ' ' && simple != '\n' && simple != '\t')
            end_mark = point == END_OF_FILE_MARK ? length : 0;
        previous = point;
    }
    length = end_mark ? end_mark - 1 : length;
    out[length] = '\0';
    return length;
}

size_t decode_text(const char *bytes, size_t size, char *out) {
    return decode(bytes, size, false, out);
}

size_t decode_exactly(const char *bytes, size_t size, char *out) {
    return decode(bytes, size, true, out);
}
