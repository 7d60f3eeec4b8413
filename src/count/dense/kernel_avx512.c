/* Compiled with AVX-512 enabled, and called only on processors that have it. */
#define LANES 8
#include "count/dense/kernel_body.h"

void sweep_with_avx512(block *block, window part, uint32_t outside) {
    sweep_part(block, part, outside);
}
