#include "rules/catalogue.h"

/* Within a phase, the ends come first, then what may fix them, and then what relies on them. */
const rule *const RULES[] = {&ENDS_RULE,  &LOOP_RULE,  &NUMBER_RULE, &ORDER_RULE,
                             &MOVES_RULE, &APART_RULE, &STEPS_RULE,  &COUNTS_RULE,
                             &AMONG_RULE, &TURNS_RULE, &WEIGHT_RULE, &TOTAL_RULE,
                             &BLOCK_RULE, &VISIT_RULE, &LINK_RULE,   &WALL_RULE};
const size_t RULE_COUNT = ARRAY_LENGTH(RULES);

unsigned stated_features(const gw_problem *problem, unsigned marks) {
    unsigned features = 0;
    for (size_t i = 0; i < RULE_COUNT; i++) {
        if (RULES[i]->stated)
            features |= RULES[i]->stated(problem);
        else if (RULES[i]->marks & marks)
            features |= RULES[i]->features;
    }
    return features;
}

const keyword *find_keyword(span word, const rule **owner) {
    for (size_t i = 0; i < RULE_COUNT && span_length(word) && is_letter(*word.begin); i++) {
        for (const keyword *k = RULES[i]->keywords; k < RULES[i]->keywords + MOST_KEYWORDS; k++) {
            if (!k->name || upper_case(*k->name) != upper_case(*word.begin) ||
                !span_is(word, k->name))
                continue;
            if (owner)
                *owner = RULES[i];
            return k;
        }
    }
    return NULL;
}
