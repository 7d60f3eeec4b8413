/* The sparse sweep's states in a checkpoint. */
#ifndef GW_COUNT_SPARSE_SAVE_H
#define GW_COUNT_SPARSE_SAVE_H

#include "count/checkpoint.h"
#include "count/sparse/frontier.h"

/* The table is the one before the cell `index`. */
void save_table(const frontier *f, checkpoint *c, int index, const state_table *table);
/* Sets the frontier up too. */
bool load_table(job *job, frontier *f, const board *board, checkpoint *c, int *index,
                state_table *table);

#endif
