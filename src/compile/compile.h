/* From a problem as it was stated to an instance. */
#ifndef GW_COMPILE_COMPILE_H
#define GW_COMPILE_COMPILE_H

#include "instance/instance.h"
#include "model/problem.h"

/* Fails with GW_NONE and a reason when a cheap proof applies. The instance lives in the job's
 * memory, and lasts no longer than the problem. */
bool compile(job *job, const gw_problem *problem, instance *instance);

/* Legs have no weights, so this makes them only of a path that is a single cell. */
bool compile_with_weights(job *job, const gw_problem *problem, instance *instance);

/* Whether it has no rule but the graph and the moves. Then the stated board will do for a method
 * that needs no distances. */
bool is_only_a_graph(const gw_problem *problem);

/* The rules on a board, with nothing proved or trimmed. The problem must not be vast. */
bool state_on_board(job *job, const gw_problem *problem, board *board);

#endif
