#include "format/decode.h"

enum { DROPPED = 0, INVALID = 0xfffd, END_OF_FILE_MARK = 0x1a };

typedef enum encoding { UTF8, UTF16_LITTLE, UTF16_BIG } encoding;

/* Without a byte-order mark, UTF-16 shows in the zero halves of ASCII characters. */
static encoding detect_encoding(const unsigned char *bytes, size_t size) {
    if (size >= 2 && bytes[0] == 0xff && bytes[1] == 0xfe)
        return UTF16_LITTLE;
    if (size >= 2 && bytes[0] == 0xfe && bytes[1] == 0xff)
        return UTF16_BIG;
    size_t sample = MIN(size, 256), zeros[2] = {0, 0};
    for (size_t i = 0; i < sample; i++)
        zeros[i % 2] += bytes[i] == 0;
    if (size < 4 || size % 2 || MAX(zeros[0], zeros[1]) * 3 < sample)
        return UTF8;
    return zeros[1] > zeros[0] ? UTF16_LITTLE : UTF16_BIG;
}

static uint32_t next_utf8(const unsigned char *bytes, size_t size, size_t *at) {
    static const uint32_t SMALLEST[] = {0, 0x80, 0x800, 0x10000};
    uint32_t lead = bytes[(*at)++];
    if (lead < 0x80)
        return lead;
    size_t tail = (size_t)(lead >= 0xc0) + (lead >= 0xe0) + (lead >= 0xf0);
    uint32_t point = lead & (0x3fU >> tail);
    size_t read = 0;
    for (; read < tail && *at + read < size && (bytes[*at + read] & 0xc0) == 0x80; read++)
        point = point << 6 | (bytes[*at + read] & 0x3fU);
    if (tail > 0 && read == tail && point >= SMALLEST[tail]) {
        *at += tail;
        return point;
    }
    /* Windows-1252 has these two, which editors put in by themselves. */
    bool after_ascii = *at == 1 || bytes[*at - 2] < 0x80 || bytes[*at - 2] == lead;
    if (after_ascii && (lead == 0xa0 || lead == 0x85))
        return lead == 0xa0 ? ' ' : 0x2026;
    return INVALID;
}

static uint32_t next_utf16(const unsigned char *bytes, size_t size, size_t *at, encoding order) {
    size_t first = *at;
    *at += 2;
    if (*at > size)
        return 0;
    size_t high = order == UTF16_BIG ? first : first + 1;
    return (uint32_t)bytes[high] << 8 | bytes[high ^ 1];
}

static char simplify(uint32_t point) {
    if ((point >= ' ' && point < 0x7f) || point == '\n')
        return (char)point;
    if (point >= 0xff01 && point <= 0xff5e) /* full-width forms */
        return (char)(point - 0xff01 + '!');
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
    case '\t':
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
    case 0x2026:
        return CHAR_ELLIPSIS;
    default:
        return point < 0xa0 ? CHAR_CONTROL : CHAR_FOREIGN;
    }
}

size_t decode_text(const unsigned char *bytes, size_t size, char *out) {
    encoding encoding = detect_encoding(bytes, size);
    size_t length = 0, end_mark = 0; /* where a Ctrl-Z ends, if only blanks follow it */
    uint32_t previous = 0;
    for (size_t at = 0; at < size;) {
        uint32_t point =
            encoding == UTF8 ? next_utf8(bytes, size, &at) : next_utf16(bytes, size, &at, encoding);
        char simple = simplify(point);
        if (simple != DROPPED && !(previous == '\r' && point == '\n'))
            out[length++] = simple;
        if (simple != ' ' && simple != '\n')
            end_mark = point == END_OF_FILE_MARK ? length : 0;
        previous = point;
    }
    return end_mark ? end_mark - 1 : length;
}
