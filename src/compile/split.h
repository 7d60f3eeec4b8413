/* Cuts a monotone problem at its required cells. */
#ifndef GW_COMPILE_SPLIT_H
#define GW_COMPILE_SPLIT_H

#include "instance/legs.h"
#include "rules/compiler.h"

/* Whether legs can express these rules. */
bool splits_into_legs(unsigned features);

bool split_into_legs(compiler *c, legs *legs);

#endif
