/* How hard a puzzle with a known solution is. */
#ifndef GW_PUZZLE_GRADE_H
#define GW_PUZZLE_GRADE_H

#include "instance/route.h"
#include "model/problem.h"

/* Whether the solution is the only one, and the grade's rules find it. */
bool is_within_grade(job *job, const gw_problem *problem, const route *solution,
                     gw_difficulty grade);

/* Makes puzzles until one needs the rules of the wanted grade. `make` fills in an empty copy of
 * the problem with one that is within that grade, and the route with its solution. */
typedef bool puzzle_fn(job *job, gw_problem *problem, gw_difficulty grade, route *solution,
                       const void *style);
void generate_graded(job *job, gw_problem *problem, puzzle_fn *make, const void *style);

#endif
