/* A cell's shape is the set of its sides that the path takes. Every fact is about the shape of one
 * cell, so it can be stated as the set of shapes in which it holds: bit s for the shape s. */
#ifndef GW_MODEL_SHAPES_H
#define GW_MODEL_SHAPES_H

#include "model/direction.h"

enum {
    SHAPES = 16,
    UNVISITED_SHAPES = 0x0001,
    END_SHAPES = 0x0116,      /* one side */
    TURN_SHAPES = 0x1248,     /* two that meet at a corner */
    STRAIGHT_SHAPES = 0x0420, /* two that face each other */
    VISITED_SHAPES = END_SHAPES | TURN_SHAPES | STRAIGHT_SHAPES,
    ALL_SHAPES = UNVISITED_SHAPES | VISITED_SHAPES,
    ENDLESS_SHAPES = ALL_SHAPES & ~END_SHAPES
};

static inline unsigned shapes_with_side(int direction) {
    static const uint16_t WITH[DIRECTIONS] = {0xaaaa, 0xcccc, 0xf0f0, 0xff00};
    return WITH[direction] & ALL_SHAPES;
}

/* The shapes that have all the sides in `taken`, and none outside `open`. */
static inline unsigned shapes_between(unsigned taken, unsigned open) {
    static const uint16_t SUBSETS[SHAPES] = {0x0001, 0x0003, 0x0005, 0x000f, 0x0011, 0x0033,
                                             0x0055, 0x00ff, 0x0101, 0x0303, 0x0505, 0x0f0f,
                                             0x1111, 0x3333, 0x5555, 0xffff};
    /* Adding sides that a shape lacks shifts its bit by their set. */
    return taken & ~open ? 0
                         : (unsigned)SUBSETS[open & ~taken & (SHAPES - 1)] << taken & ALL_SHAPES;
}

/* Of its cell `from`. */
static inline unsigned shapes_of_fact(gw_fact fact) {
    unsigned with_step = shapes_with_side(fact.to.row == fact.from.row ? RIGHT : DOWN);
    const unsigned by_kind[] = {
        [GW_FACT_VISIT] = VISITED_SHAPES, [GW_FACT_BLOCK] = UNVISITED_SHAPES,
        [GW_FACT_LINK] = with_step,       [GW_FACT_WALL] = ALL_SHAPES & ~with_step,
        [GW_FACT_TURN] = TURN_SHAPES,     [GW_FACT_STRAIGHT] = STRAIGHT_SHAPES};
    return by_kind[fact.kind];
}

#endif
