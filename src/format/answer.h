/* Reads what somebody claims about a problem. The text is untrusted. */
#ifndef GW_FORMAT_ANSWER_H
#define GW_FORMAT_ANSWER_H

#include "format/claim.h"

/* The answer lives in the scanner's job. `strict` allows only what a judge asks for. */
bool read_answer(scanner *in, const gw_problem *problem, bool strict, answer *answer);
void skip_dividers(scanner *in);

#endif
