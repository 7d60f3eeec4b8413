/* Puts deductions into words. Each function must run before its facts are noted. */
#ifndef GW_PUZZLE_PHRASE_H
#define GW_PUZZLE_PHRASE_H

#include "puzzle/deduce.h"
#include "puzzle/draft.h"

const char *rule_name(technique rule);

/* A clause such as "the path steps between (1,2) and (1,3)". */
void phrase_fact(buffer *out, const notes *n, int fact);

/* The deduction's facts are in the deducer's `found`, and are there again afterwards. */
void phrase_deduction(draft *hint, deducer *d, deduction deduction);

/* The notes' fault, as the end of a sentence. */
void phrase_fault(draft *hint, const notes *n);

void point_at_line(draft *hint, const notes *n, int line);

#endif
