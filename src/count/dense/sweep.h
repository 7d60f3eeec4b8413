/* The steps that take a sweep back from the last cell of its schedule to the first. */
#ifndef GW_COUNT_DENSE_SWEEP_H
#define GW_COUNT_DENSE_SWEEP_H

#include "count/dense/states.h"

/* All ranks of the layout's team call these alike. They return false if any of them fails. */

/* Set the job, the layout, the form and its limits, and zero the rest. Starts behind the last cell.
 */
bool sweep_start(sweep *s);
/* Readies the next window, which ends at `earliest` at the latest. False without a failure if
 * the values may outgrow their limbs. */
bool sweep_prepare(sweep *s, int earliest);
/* Sweeps that window. If a limit interrupts a sweep that is kept, `swept` tells how far it got. */
bool sweep_step(sweep *s);
bool sweep_back_to(sweep *s, int earliest);

/* For a sweep that a checkpoint will fill: with `at` and the window's first cell set too, makes
 * room. */
bool sweep_restore(sweep *s);
bool sweep_copy(job *job, const sweep *s, sweep *copy);

#endif
