/* Compiled with AVX2 enabled, and called only on processors that have it. */
#define LANES 4
#include "count/dense/kernel_body.h"

void sweep_with_avx2(block *block, window part, uint32_t outside) {
    sweep_part(block, part, outside);
}
