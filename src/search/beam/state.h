/* A state of the beam, and the moves that a cell offers it. It says what a key of the sparse sweep
 * would say under the beam's few rules, but is not packed: a move can be rated without making it.
 */
#ifndef GW_SEARCH_BEAM_STATE_H
#define GW_SEARCH_BEAM_STATE_H

#include "count/plugs.h"
#include "search/beam/strip.h"

typedef struct beam_column {
    uint8_t used, tip; /* `used` stays 0 without a count */
    int16_t term;      /* its part of the score */
} beam_column;

typedef struct beam_state {
    uint64_t plugs[LONGEST_SIDE / PLUGS_PER_WORD + 1];
    int sum;   /* of the terms */
    int cells; /* visited, if the length has a limit of its own */
    int8_t plug_count, ends_placed, in_row;
    /* Of the cells in this row after the next one, those that a plug from above leads into, and
     * those below an empty cell. The others would touch the path. */
    int8_t taken, undecided;
    bool diagonal; /* the cell up and left of the next one is visited */
    bool is_whole;
    beam_column columns[];
} beam_state;

/* A move is the cell's shape as the sweep sees it, and this if it is a free end. */
enum { PLACES_END = SHAPES };

/* All that decides the moves, apart from the counts and from how the plugs pair up. */
enum { LEFT_TIP = 1, ABOVE_TIP = TIPS, DIAGONAL = TIPS * TIPS, MAY_END = 2 * DIAGONAL };
enum { CONTEXTS = 2 * MAY_END };

typedef struct menu {
    uint8_t count, moves[MOST_SUCCESSORS];
} menu;

void list_menus(const board *board, const sweep_cell *cell, menu out[CONTEXTS]);

/* The cell on the left counts as open if the path goes on from it to the right. */
static inline int context_of(const beam_state *s, int col, int free_ends) {
    int left = col ? (s->columns[col - 1].tip != TIP_EMPTY) + (plug_at(s->plugs, col) != 0) : 0;
    return LEFT_TIP * left + ABOVE_TIP * s->columns[col].tip + DIAGONAL * s->diagonal +
           MAY_END * (s->ends_placed < free_ends);
}

static inline tip tip_after(unsigned move) {
    return (tip)((move != 0) + ((move & GOES_DOWN) != 0));
}

static inline int arrivals_of(unsigned move) {
    return ((move & FROM_LEFT) != 0) + ((move & FROM_ABOVE) != 0);
}

typedef enum closure { LEAVES_OPEN, JOINS_ENDS, CLOSES_LOOP } closure;

static inline closure closure_of(const beam_state *s, int col, unsigned move) {
    if (!move || move & (GOES_DOWN | GOES_RIGHT))
        return LEAVES_OPEN;
    plug left = plug_at(s->plugs, col), above = plug_at(s->plugs, col + 1);
    if (left == OPENING && above == CLOSING)
        return CLOSES_LOOP;
    return left % LOOSE == NO_PLUG && above % LOOSE == NO_PLUG ? JOINS_ENDS : LEAVES_OPEN;
}

/* Leaves the terms and `cells` to the caller. */
void make_move(beam_state *s, const sweep_cell *cell, int cols, unsigned move);
/* Readies a state for the first cell of a row. */
void begin_row(beam_state *s, int cols);
uint64_t hash_of_state(const beam_state *s, int cols);

#endif
