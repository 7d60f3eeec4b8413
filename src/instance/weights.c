#include "instance/weights.h"

const weights PATH_LENGTH = {.step = 1}, TURN_COUNT = {.turn = 1};

int64_t extreme_shape_weight(const weights *w, int cell, unsigned shapes, int sign) {
    int64_t best = shapes ? INT64_MIN : 0;
    for (; shapes; shapes &= shapes - 1) {
        int64_t weight = sign * shape_weight(w, cell, (unsigned)__builtin_ctz(shapes));
        best = weight > best ? weight : best;
    }
    return sign * best;
}
