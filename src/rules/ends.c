/* start R C, goal R C: where the path begins and ends. */
#include "rules/rule.h"

static bool read_start(scanner line, gw_problem *problem) {
    return scan_cell(&line, problem, &problem->start) && scan_end(&line, "the cell");
}

static bool read_goal(scanner line, gw_problem *problem) {
    return scan_cell(&line, problem, &problem->goal) && scan_end(&line, "the cell");
}

static unsigned stated(const gw_problem *problem) {
    bool corners = same_cell(problem->start, (gw_cell){0, 0}) &&
                   same_cell(problem->goal, (gw_cell){problem->rows - 1, problem->cols - 1});
    return corners ? 0 : FEATURE_OTHER_ENDS;
}

static void write_lines(buffer *out, const gw_problem *problem) {
    buffer_printf(out, "start %d %d\ngoal %d %d\n", problem->start.row, problem->start.col,
                  problem->goal.row, problem->goal.col);
}

static void screen(compiler *c) {
    const gw_problem *problem = c->problem;
    bool start_blocked = problem_marks(problem, problem->start) & MARK_BLOCK;
    if (problem->rows == 0)
        job_prove_none(c->job, "empty-board", "the board has no cells");
    else if (start_blocked || (problem_marks(problem, problem->goal) & MARK_BLOCK))
        job_prove_none(c->job, "blocked-end", "the %s is blocked",
                       start_blocked ? "start" : "goal");
}

static void place(compiler *c) {
    board *board = c->board;
    board->start_at = c->problem->start;
    board->goal_at = c->problem->goal;
    board->start = board_index(board, board->start_at);
    board->goal = board_index(board, board->goal_at);
    board->required[board->start] |= MUST_VISIT | UNAVOIDABLE;
    board->required[board->goal] |= MUST_VISIT | UNAVOIDABLE;
}

static void simplify(compiler *c) {
    c->board->features &= ~(unsigned)FEATURE_OTHER_ENDS;
}

const rule ENDS_RULE = {
    .features = FEATURE_OTHER_ENDS,
    .always = true,
    .words = "ends other than the top left and the bottom right",
    .keywords = {{"start", false, read_start}, {"goal", false, read_goal}},
    .stated = stated,
    .write = write_lines,
    .phases = {[SCREEN] = screen, [PLACE] = place, [SIMPLIFY] = simplify},
};
