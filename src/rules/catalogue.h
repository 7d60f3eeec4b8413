/* All rules, in the order in which the grid format writes them. */
#ifndef GW_RULES_CATALOGUE_H
#define GW_RULES_CATALOGUE_H

#include "rules/rule.h"

extern const rule *const RULES[];
extern const size_t RULE_COUNT;

/* `marks` has the bits that occur among the problem's marks, and may have more. */
unsigned stated_features(const gw_problem *problem, unsigned marks);

/* NULL if the word is no keyword. `owner` may be NULL. */
const keyword *find_keyword(span word, const rule **owner);

#endif
