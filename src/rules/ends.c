/* start R C, goal R C: where the path begins and ends. Either may be "any". */
#include "rules/rule.h"

static bool read_end(scanner line, gw_problem *problem, gw_cell *end, gw_ends free) {
    span word = peek_word(&line);
    if (problem->ends == GW_LOOP)
        return scan_fail(&line, word.begin, "a loop has no start and no goal");
    if (!span_is(word, "any")) {
        problem->ends &= ~free;
        return scan_cell(&line, problem, end) && scan_end(&line, "the cell");
    }
    problem->ends |= free;
    scan_word(&line);
    return require_fitting(&line, word.begin, problem, false) && scan_end(&line, "any");
}

static bool read_start(scanner line, gw_problem *problem) {
    return read_end(line, problem, &problem->start, GW_FREE_START);
}

static bool read_goal(scanner line, gw_problem *problem) {
    return read_end(line, problem, &problem->goal, GW_FREE_GOAL);
}

static unsigned stated(const gw_problem *problem) {
    if (problem->ends != GW_FIXED_ENDS)
        return problem->ends == GW_LOOP ? 0 : FEATURE_FREE_ENDS;
    bool corners = same_cell(problem->start, (gw_cell){0, 0}) &&
                   same_cell(problem->goal, (gw_cell){problem->rows - 1, problem->cols - 1});
    return corners ? 0 : FEATURE_OTHER_ENDS;
}

static void write_end(buffer *out, const char *keyword, bool fixed, gw_cell cell) {
    if (fixed)
        buffer_printf(out, "%s %d %d\n", keyword, cell.row, cell.col);
    else
        buffer_printf(out, "%s any\n", keyword);
}

static void write_lines(buffer *out, const gw_problem *problem) {
    if (problem->ends == GW_LOOP)
        return;
    write_end(out, "start", problem_has_start(problem), problem->start);
    write_end(out, "goal", problem_has_goal(problem), problem->goal);
}

static void screen(compiler *c) {
    const gw_problem *problem = c->problem;
    bool start_blocked =
        problem_has_start(problem) && (problem_marks(problem, problem->start) & MARK_BLOCK);
    bool goal_blocked =
        problem_has_goal(problem) && (problem_marks(problem, problem->goal) & MARK_BLOCK);
    if (problem->rows == 0)
        job_prove_none(c->job, "empty-board", "the board has no cells");
    else if (start_blocked || goal_blocked)
        job_prove_none(c->job, "blocked-end",
                       start_blocked ? N_("the start is blocked") : N_("the goal is blocked"));
}

static void place(compiler *c) {
    if (problem_has_start(c->problem))
        board_set_start(c->board, board_index(c->board, c->problem->start));
    if (problem_has_goal(c->problem))
        board_set_goal(c->board, board_index(c->board, c->problem->goal));
}

/* Numbers may have fixed an end that was free. */
static void simplify(compiler *c) {
    c->board->features &= ~(unsigned)FEATURE_OTHER_ENDS;
    if (board_is_pinned(c->board))
        c->board->features &= ~(unsigned)FEATURE_FREE_ENDS;
}

const rule ENDS_RULE = {
    .features = FEATURE_OTHER_ENDS | FEATURE_FREE_ENDS,
    .always = true,
    .words = N_("ends other than the top left and the bottom right"),
    .keywords = {{"start", false, read_start}, {"goal", false, read_goal}},
    .stated = stated,
    .write = write_lines,
    .phases = {[SCREEN] = screen, [PLACE] = place, [SIMPLIFY] = simplify},
};
