/* Compiled with AVX2 enabled, and called only on processors that have it. */
#include <immintrin.h>

#include "count/dense/kernel.h"

typedef struct arithmetic {
    __m256i moduli;
    limb first_modulus;
    bool wide;
} arithmetic;

/* AVX2 compares signed numbers only, so wide moduli need the top bits flipped. Below 2^63 the sign
 * of the reduced sum says by itself whether to keep it. */
INLINE __m256i add_lanes(const arithmetic *math, __m256i a, __m256i b) {
    __m256i sum = _mm256_add_epi64(a, b), reduced = _mm256_sub_epi64(sum, math->moduli);
    __m256i keeps_sum = reduced, top = _mm256_set1_epi64x(INT64_MIN);
    if (math->wide)
        keeps_sum = _mm256_cmpgt_epi64(_mm256_sub_epi64(_mm256_xor_si256(math->moduli, top), b),
                                       _mm256_xor_si256(a, top));
    return _mm256_castpd_si256(_mm256_blendv_pd(
        _mm256_castsi256_pd(reduced), _mm256_castsi256_pd(sum), _mm256_castsi256_pd(keeps_sum)));
}

INLINE __m256i load(const limb *from, size_t lanes) {
    return lanes == MAX_LANES ? _mm256_loadu_si256((const void *)from)
                              : _mm256_castsi128_si256(_mm_loadu_si128((const void *)from));
}

INLINE void store(limb *to, __m256i value, size_t lanes) {
    if (lanes == MAX_LANES)
        _mm256_storeu_si256((void *)to, value);
    else
        _mm_storeu_si128((void *)to, _mm256_castsi256_si128(value));
}

/* A run that ends in half a vector repeats its moduli in twos, and one that ends in a single limb
 * has a single modulus. */
INLINE void add_limbs(const arithmetic *math, limb *to, const limb *from, size_t count) {
    size_t i = 0;
    for (; i + MAX_LANES <= count; i += MAX_LANES)
        store(to + i, add_lanes(math, load(to + i, MAX_LANES), load(from + i, MAX_LANES)),
              MAX_LANES);
    if (count & 2)
        store(to + i, add_lanes(math, load(to + i, 2), load(from + i, 2)), 2);
    if (count & 1)
        to[count - 1] = add_mod(to[count - 1], from[count - 1], math->first_modulus);
}

INLINE void rotate_lanes(const arithmetic *math, limb *to, limb *held, const limb *from,
                         size_t lanes) {
    __m256i old = load(to, lanes);
    store(to, add_lanes(math, add_lanes(math, load(held, lanes), load(from, lanes)), old), lanes);
    store(held, old, lanes);
}

INLINE void rotate_sum(const arithmetic *math, limb *to, limb *held, const limb *from,
                       size_t count) {
    size_t i = 0;
    for (; i + MAX_LANES <= count; i += MAX_LANES)
        rotate_lanes(math, to + i, held + i, from + i, MAX_LANES);
    if (count & 2)
        rotate_lanes(math, to + i, held + i, from + i, 2);
    if (count & 1) {
        limb modulus = math->first_modulus, old = to[count - 1];
        to[count - 1] = add_mod(add_mod(held[count - 1], from[count - 1], modulus), old, modulus);
        held[count - 1] = old;
    }
}

#include "count/dense/kernel_body.h"

void sweep_block_avx2(const layer *layer, window window, uint64_t outside) {
    __m256i moduli = load(layer->moduli, MAX_LANES);
    if (layer->wide)
        sweep_block(layer, (arithmetic){moduli, layer->moduli[0], true}, window, outside);
    else
        sweep_block(layer, (arithmetic){moduli, layer->moduli[0], false}, window, outside);
}
