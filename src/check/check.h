#ifndef GW_CHECK_CHECK_H
#define GW_CHECK_CHECK_H

#include "format/answer.h"
#include "model/path.h"

/* The work of gw_check. Returns whether the answer was a path, which is then in `answer`. */
bool check_answer(job *job, const gw_problem *problem, gw_reader *answers, answer *answer,
                  findings *findings);

#endif
