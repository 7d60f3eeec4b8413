/* For any processor. */
#define LANES 2
#include "count/dense/kernel_body.h"

void sweep_portably(block *block, window part, uint32_t outside) {
    sweep_part(block, part, outside);
}
