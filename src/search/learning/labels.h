/* The rules on labels (see segments.h):
 *
 * - A visited cell that is no stop has exactly one label of each chain, and any other has none.
 * - A step out of such a cell carries its label along, so between two stops the label is one.
 * - A label needs two neighbours in its segment, or one at a stop. If it is counted, they are one
 *   step before and one after, and no other cell has its offset.
 * - The first cell lies in the first segment, and the last in the last.
 *
 * So each stretch between stops joins the two that its segment names, and they come in order. */
#ifndef GW_SEARCH_LEARNING_LABELS_H
#define GW_SEARCH_LEARNING_LABELS_H

#include "search/learning/state.h"

/* Draws what follows before any assignment. */
bool labels_begin(solver *s);
/* After a label, and after one of a cell's own variables. */
bool label_propagate(solver *s, int literal);
bool labels_follow_cell(solver *s, int literal);
/* After a change to whether the cell is an end, or the first. */
bool labels_follow_end(solver *s, int cell);

#endif
