#include "count/dense/kernel.h"

typedef struct arithmetic {
    limb moduli[MAX_LANES];
} arithmetic;

INLINE void add_limbs(const arithmetic *math, limb *to, const limb *from, size_t count) {
    for (size_t i = 0; i < count; i++)
        to[i] = add_mod(to[i], from[i], math->moduli[i % MAX_LANES]);
}

INLINE void rotate_sum(const arithmetic *math, limb *to, limb *held, const limb *from,
                       size_t count) {
    for (size_t i = 0; i < count; i++) {
        limb modulus = math->moduli[i % MAX_LANES], old = to[i];
        to[i] = add_mod(add_mod(held[i], from[i], modulus), old, modulus);
        held[i] = old;
    }
}

#include "count/dense/kernel_body.h"

void sweep_block_portable(const layer *layer, window window, uint64_t outside) {
    const limb *moduli = layer->moduli;
    sweep_block(layer, (arithmetic){{moduli[0], moduli[1], moduli[2], moduli[3]}}, window, outside);
}
