/* What a problem says about one cell. A step belongs to its upper or left cell. */
#ifndef GW_MODEL_MARK_H
#define GW_MODEL_MARK_H

#include "model/direction.h"

enum {
    MARK_BLOCK = 1,
    MARK_VISIT = 2,
    MARK_WALL_RIGHT = 4,
    MARK_WALL_DOWN = 8,
    MARK_LINK_RIGHT = 16,
    MARK_LINK_DOWN = 32,
    MARK_RULES = 63,
    MARK_PIECE = 64,  /* a given piece of track; its links are the rule */
    MARK_FOCUS = 128, /* highlighted in pictures */
    PLAYER_SHIFT = 8, /* a rule's bit shifted by this says that a player added it */

    MARKS_RIGHT = MARK_WALL_RIGHT | MARK_LINK_RIGHT,
    MARKS_DOWN = MARK_WALL_DOWN | MARK_LINK_DOWN
};

typedef struct mark {
    gw_cell cell;
    unsigned bits;
} mark;

/* RIGHT or DOWN for one bit that is about a step, and else -1. */
static inline int mark_direction(unsigned bit) {
    return bit & MARKS_RIGHT ? RIGHT : bit & MARKS_DOWN ? DOWN : -1;
}

/* The mark that puts a rule on the step from `cell` in `direction`. */
static inline mark step_mark(gw_step_rule rule, gw_cell cell, int direction) {
    unsigned both =
        rule == GW_WALL ? MARK_WALL_RIGHT | MARK_WALL_DOWN : MARK_LINK_RIGHT | MARK_LINK_DOWN;
    if (direction == UP || direction == LEFT)
        cell = cell_towards(cell, direction);
    return (mark){cell,
                  both & (direction == RIGHT || direction == LEFT ? MARKS_RIGHT : MARKS_DOWN)};
}

#endif
