/* A plug is a step that crosses a sweep's frontier. Pieces of path behind the frontier cannot
 * cross, so the plugs pair up like brackets, apart from those that lead to the start or the goal.
 */
#ifndef GW_COUNT_PLUGS_H
#define GW_COUNT_PLUGS_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

typedef enum plug { NO_PLUG, OPENING, CLOSING, LOOSE } plug;

enum { PLUGS_PER_WORD = 32 };

static inline plug plug_at(const uint64_t *plugs, int position) {
    return (plug)(plugs[(unsigned)position / PLUGS_PER_WORD] >>
                      (unsigned)position % PLUGS_PER_WORD * 2 &
                  3);
}

static inline void set_plug(uint64_t *plugs, int position, plug plug) {
    plugs[(unsigned)position / PLUGS_PER_WORD] ^= (uint64_t)(plug ^ plug_at(plugs, position))
                                                  << (unsigned)position % PLUGS_PER_WORD * 2;
}

/* Between two rows, every plug moves up one position. */
static inline void shift_plugs(uint64_t *plugs, size_t words) {
    for (size_t i = words; i-- > 0;)
        plugs[i] = plugs[i] << 2 | (i ? plugs[i - 1] >> 62 : 0);
}

/* The other plug of the same piece, or -1 for a loose one. */
static inline int partner_of(const uint64_t *plugs, int position) {
    plug own = plug_at(plugs, position);
    if (own == LOOSE)
        return -1;
    for (int depth = 1; depth > 0;) {
        position += own == OPENING ? 1 : -1;
        plug other = plug_at(plugs, position);
        depth += (other == own) - (other == OPENING + CLOSING - own);
    }
    return position;
}

/* Makes one piece of two whose far plugs are `a` and `b`, or -1 for an end of the path. */
static inline void tie(uint64_t *plugs, int a, int b) {
    int low = a < b ? a : b, high = a < b ? b : a;
    if (low >= 0)
        set_plug(plugs, low, OPENING);
    if (high >= 0)
        set_plug(plugs, high, low >= 0 ? CLOSING : LOOSE);
}

#endif
