/* Pieces of track in a map: box-drawing characters, or - | F 7 L J. */
#ifndef GW_FORMAT_PIECES_H
#define GW_FORMAT_PIECES_H

#include "format/picture.h"

/* The two directions of the piece that a cell's text is, or 0. */
unsigned piece_sides(span text);
/* Whether a line is all marks and pieces, and is no list of numbers. */
bool is_piece_line(scanner line);

/* The cells in which pieces lead off the board. Those are the path's ends. */
typedef struct exits {
    struct exit {
        gw_cell cell;
        unsigned side;
        const char *place;
    } items[2];
    int count;
} exits;

bool place_piece(const scanner *in, const char *place, gw_problem *problem, gw_cell cell,
                 unsigned sides, exits *exits);
/* After the whole map, since S or G may say which exit is which. */
bool place_exits(const scanner *in, picture *picture, const exits *exits);

#endif
