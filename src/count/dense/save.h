/* A sweep's states in a checkpoint. They pass through rank 0, in an order that does not depend on
 * the team, so any number of ranks can go on from there. */
#ifndef GW_COUNT_DENSE_SAVE_H
#define GW_COUNT_DENSE_SAVE_H

#include "count/checkpoint.h"
#include "count/dense/states.h"

enum { SAVING_LIMBS = 1 << 13 };

/* All ranks call these, with a window under way and a buffer of that size. Only rank 0 has `c`. */
void save_states(sweep *s, checkpoint *c, limb *buffer);
bool load_states(sweep *s, checkpoint *c, limb *buffer);

#endif
