/* steps N, steps A..B, steps all: the path's length. Other rules narrow it further, and fix_lengths
 * keeps what still binds. */
#include <inttypes.h>

#include "rules/rule.h"

static bool read_steps(scanner line, gw_problem *problem) {
    range steps = {0, ANY_STEPS};
    if (span_is(peek_word(&line), "all")) {
        problem->all_cells = true;
        scan_word(&line);
    } else if (!scan_range(&line, "the number of steps", 0, &steps)) {
        return false;
    }
    problem->min_steps = steps.least;
    problem->max_steps = steps.most;
    return scan_end(&line, "the steps");
}

static unsigned stated(const gw_problem *problem) {
    return (problem->all_cells || problem->min_steps > 0 ? FEATURE_MIN_STEPS : 0) |
           (problem->max_steps != ANY_STEPS ? FEATURE_MAX_STEPS : 0);
}

static void write_lines(buffer *out, const gw_problem *problem) {
    if (problem->all_cells)
        buffer_put(out, "steps all\n");
    else if (problem->min_steps == problem->max_steps)
        buffer_printf(out, "steps %" PRId64 "\n", problem->min_steps);
    else if (stated(problem))
        buffer_printf(out, "steps %" PRId64 "..%" PRId64 "\n", problem->min_steps,
                      problem->max_steps);
}

static void screen(compiler *c) {
    c->least = c->problem->min_steps;
    c->most = c->problem->max_steps;
    if (c->problem->all_cells)
        c->least = c->most = problem_free_cells(c->problem) - (c->problem->ends != GW_LOOP);
}

const rule STEPS_RULE = {
    .features = FEATURE_STEPS,
    .always = true,
    .words = N_("a number of steps"),
    .keywords = {{"steps", false, read_steps}},
    .stated = stated,
    .write = write_lines,
    .phases = {[SCREEN] = screen},
};
