/* SplitMix64: the same stream on every machine. */
#ifndef GW_BASE_RANDOM_H
#define GW_BASE_RANDOM_H

#include <stdbool.h>
#include <stdint.h>

typedef struct rng {
    uint64_t state;
} rng;

static inline uint64_t mix_bits(uint64_t bits) {
    bits = (bits ^ (bits >> 30)) * 0xbf58476d1ce4e5b9U;
    bits = (bits ^ (bits >> 27)) * 0x94d049bb133111ebU;
    return bits ^ (bits >> 31);
}

static inline uint64_t rng_next(rng *random) {
    random->state += 0x9e3779b97f4a7c15U;
    return mix_bits(random->state);
}

/* Exactly uniform in [0, bound): draws that would favour some values are thrown away. */
static inline int rng_below(rng *random, int bound) {
    uint32_t range = (uint32_t)bound;
    uint64_t scaled = (rng_next(random) >> 32) * range;
    while ((uint32_t)scaled < range && (uint32_t)scaled < (0U - range) % range)
        scaled = (rng_next(random) >> 32) * range;
    return (int)(scaled >> 32);
}

static inline int rng_between(rng *random, int least, int most) {
    return least + rng_below(random, most - least + 1);
}

static inline bool rng_percent(rng *random, int percent) {
    return rng_below(random, 100) < percent;
}

static inline void rng_shuffle(rng *random, int *items, int count) {
    for (int i = count - 1; i > 0; i--) {
        int j = rng_below(random, i + 1), item = items[i];
        items[i] = items[j];
        items[j] = item;
    }
}

#endif
