/* How promising a half-swept board is, for a path that keeps apart and has counts to meet.
 *
 * A strip is a few neighbouring columns, taken on their own. Its prospect is the weighted number of
 * ways to fill its remaining rows, so that each column gets its count and the path's local shape is
 * right. A row with a high count makes its cells likelier. Prospects are logarithms. */
#ifndef GW_SEARCH_BEAM_STRIP_H
#define GW_SEARCH_BEAM_STRIP_H

#include "count/sparse/frontier.h"

enum { WIDEST_STRIP = 4, LONGEST_SIDE = 64 };
enum { PROSPECT_UNIT = 32 /* a factor of 2 */, HOPELESS = INT16_MIN };

/* What a column's last swept cell is. */
typedef enum tip { TIP_EMPTY, TIP_CLOSED, TIP_OPEN /* the path goes on down */, TIPS } tip;

static inline int tip_states(int width) {
    int states = 1;
    while (width-- > 0)
        states *= TIPS;
    return states;
}

typedef struct strip {
    int first, width, rows;
    int clues[WIDEST_STRIP];
    /* By rows swept. Each has, for all that the columns may have used, an entry for all tips. */
    int16_t *prospects[LONGEST_SIDE + 1];
} strip;

/* The cells that a column may have used after some rows: `count` values from `least` on. */
typedef struct usage {
    int least, count;
} usage;

static inline usage usage_of(const strip *s, int column, int swept) {
    int clue = MAX(s->clues[column], 0), least = MAX(clue - (s->rows - swept), 0);
    return (usage){least, MAX(MIN(clue, swept) - least + 1, 1)};
}

/* How many entries strip_init would make. */
double strip_size(const frontier *f, int first, int width);
bool strip_init(job *job, const frontier *f, int first, int width, strip *s);

/* The same for the rest of a row, by its undecided cells and the cells that it lacks. */
typedef int16_t row_table[LONGEST_SIDE + 1][LONGEST_SIDE + 1];
void row_prospects(const frontier *f, int clue, row_table out);

#endif
