/* Reading and writing single characters of UTF-8. */
#ifndef GW_BASE_UTF8_H
#define GW_BASE_UTF8_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

enum { NOT_UTF8 = 0x110000 }; /* stands for a byte that is part of no character */

static inline bool utf8_continues(char byte) {
    return ((unsigned char)byte & 0xc0) == 0x80;
}

/* Takes one character, or one stray byte, from text that is not yet at its end. */
static inline uint32_t utf8_take(const char **at, const char *end) {
    static const uint32_t SMALLEST[] = {0, 0x80, 0x800, 0x10000};
    uint32_t lead = (unsigned char)*(*at)++;
    if (lead < 0x80)
        return lead;
    int tail = (lead >= 0xc0) + (lead >= 0xe0) + (lead >= 0xf0), read = 0;
    uint32_t point = lead & (0x7fU >> (tail + 1));
    for (; read < tail && *at + read < end && utf8_continues((*at)[read]); read++)
        point = point << 6 | ((unsigned char)(*at)[read] & 0x3fU);
    if (tail == 0 || read < tail || lead >= 0xf8 || point < SMALLEST[tail] || point >= NOT_UTF8 ||
        (point >= 0xd800 && point <= 0xdfff))
        return NOT_UTF8;
    *at += tail;
    return point;
}

/* Returns the number of bytes written, at most four. */
static inline size_t utf8_put(uint32_t point, char *out) {
    size_t tail = (size_t)(point >= 0x80) + (point >= 0x800) + (point >= 0x10000);
    for (size_t i = tail; i > 0; i--, point >>= 6)
        out[i] = (char)(0x80 | (point & 0x3f));
    out[0] = (char)(tail ? 0xff80U >> tail | point : point);
    return tail + 1;
}

/* Characters that act on a terminal, or on the direction of the text around them. */
static inline bool is_control(uint32_t point) {
    return point < ' ' || (point >= 0x7f && point < 0xa0) || (point >= 0x2028 && point <= 0x202e) ||
           (point >= 0x2066 && point <= 0x2069);
}

#endif
