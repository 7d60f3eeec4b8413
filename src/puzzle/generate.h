/* Each generator fills in an empty problem of the right size, from the context's random stream. */
#ifndef GW_PUZZLE_GENERATE_H
#define GW_PUZZLE_GENERATE_H

#include "model/problem.h"

void generate_castle(job *job, gw_problem *problem);
void generate_pawn(job *job, gw_problem *problem);
void generate_maze(job *job, gw_problem *problem);
void generate_tracks(job *job, gw_problem *problem);

#endif
