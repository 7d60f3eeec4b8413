/* Passes of the dense sweep over a board, each for a few moduli. */
#ifndef GW_COUNT_DENSE_SWEEP_H
#define GW_COUNT_DENSE_SWEEP_H

#include "count/dense/kernel.h"
#include "count/dense/plan.h"

typedef struct dense_sweep dense_sweep;

/* Builds the tables that all passes share, in the job's memory. NULL on failure. */
dense_sweep *dense_sweep_new(job *job, const dense_plan *plan);

/* Writes the final state's limbs to `residues`: one for each lane, or one for each term. */
bool dense_sweep_run(dense_sweep *sweep, const limb *moduli, limb *residues);

#endif
