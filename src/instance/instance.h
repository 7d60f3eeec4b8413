/* A compiled problem, and all that an engine sees of it. */
#ifndef GW_INSTANCE_INSTANCE_H
#define GW_INSTANCE_INSTANCE_H

#include "instance/board.h"
#include "instance/legs.h"

typedef enum form { AS_BOARD, AS_LEGS } form;

typedef struct instance {
    form form; /* which of the two is filled in */
    board board;
    legs legs;
} instance;

/* Legs have absorbed every rule. */
static inline unsigned instance_features(const instance *instance) {
    return instance->form == AS_BOARD ? instance->board.features : 0;
}

#endif
