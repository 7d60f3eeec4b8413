/* loop: the path is closed, and has no start or goal. */
#include "rules/rule.h"

static bool read_loop(scanner line, gw_problem *problem) {
    problem->ends = GW_LOOP;
    return require_fitting(&line, line.at, problem, false) && scan_end(&line, "loop");
}

static unsigned stated(const gw_problem *problem) {
    return problem->ends == GW_LOOP ? FEATURE_LOOP : 0;
}

static void write_lines(buffer *out, const gw_problem *problem) {
    buffer_put(out, stated(problem) ? "loop\n" : "");
}

const rule LOOP_RULE = {
    .features = FEATURE_LOOP,
    .words = N_("a loop"),
    .keywords = {{"loop", false, read_loop}},
    .stated = stated,
    .write = write_lines,
};
