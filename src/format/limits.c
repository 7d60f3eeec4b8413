#include "format/limits.h"

#include "rules/catalogue.h"

gw_problem *sized_problem(const scanner *in, const char *place, int64_t rows, int64_t cols,
                          bool monotone) {
    if (size_is_supported(rows, cols, monotone))
        return problem_new(in->job, (int32_t)rows, (int32_t)cols, monotone);
    scan_fail(in, place, "the board is too large: %s", size_limit_text(in->job, monotone));
    return NULL;
}

const char *feature_beyond(const gw_problem *problem, unsigned allowed) {
    unsigned beyond = stated_features(problem, problem_mark_kinds(problem)) & ~allowed;
    for (size_t i = 0; i < RULE_COUNT; i++)
        if (RULES[i]->features & beyond)
            return RULES[i]->words;
    for (int axis = GW_ROW; axis <= GW_COLUMN && (allowed & FEATURE_COUNTS); axis++)
        for (int32_t line = 0; line < problem_lines(problem, axis); line++)
            if (problem_clue(problem, axis, line) == GW_NO_CLUE)
                return N_("a row or column without a count");
    return NULL;
}
