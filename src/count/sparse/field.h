/* A few bits of a state's key. */
#ifndef GW_COUNT_SPARSE_FIELD_H
#define GW_COUNT_SPARSE_FIELD_H

#include <assert.h>
#include <stdint.h>

typedef struct field {
    unsigned word, shift;
    uint64_t mask; /* 0 if the field is not kept */
} field;

static inline field add_field(unsigned *next_bit, int largest) {
    unsigned bits = 32 - (unsigned)__builtin_clz((unsigned)largest | 1);
    if (*next_bit % 64 + bits > 64)
        *next_bit += 64 - *next_bit % 64;
    field field = {*next_bit / 64, *next_bit % 64, ((uint64_t)1 << bits) - 1};
    *next_bit += bits;
    return field;
}

static inline int field_get(const uint64_t *key, field field) {
    return (int)(key[field.word] >> field.shift & field.mask);
}

static inline void field_set(uint64_t *key, field field, int value) {
    assert(value >= 0);
    key[field.word] ^= (((uint64_t)value ^ key[field.word] >> field.shift) & field.mask)
                       << field.shift;
}

#endif
