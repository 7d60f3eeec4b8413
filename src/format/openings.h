/* A maze that marks no ends has them at the gaps in its border. */
#ifndef GW_FORMAT_OPENINGS_H
#define GW_FORMAT_OPENINGS_H

#include "format/picture.h"

/* The gaps that are not at an end already. */
typedef struct openings {
    gw_cell first[2];
    int64_t count;
} openings;

void add_opening(openings *gaps, const picture *picture, gw_cell cell);

/* The gaps in a border of blocked cells. False if the board has no such border. */
bool find_openings(const picture *picture, openings *gaps);

/* Fails unless there is a gap for each missing end, and no other. */
bool place_ends_at(const scanner *map, picture *picture, const openings *gaps);

#endif
