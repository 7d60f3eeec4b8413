/* An answer as a line of the command's own JSON. */
#ifndef GW_FORMAT_ANSWER_JSON_H
#define GW_FORMAT_ANSWER_JSON_H

#include "format/claim.h"

bool read_json_answer(scanner line, const gw_problem *problem, answer *answer);

#endif
