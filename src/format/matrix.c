#include "format/matrix.h"

typedef struct census {
    const gw_problem *problem;
    int64_t ones, twos, ones_at_ends;
    const char *first_of_980; /* the first -1 or 2 */
} census;

static bool count_cell(void *user, const scanner *in, span text, gw_cell cell) {
    census *c = user;
    int64_t code = 0;
    if (is_picture_mark(text.begin))
        return true;
    if (!parse_cell_number(in, text, "a cell of LeetCode 63 or 980", -INT64_MAX, INT64_MAX, &code))
        return false;
    if (code < -1 || code > 2)
        return scan_fail(in, text.begin,
                         "a cell of LeetCode 63 or 980 lies between -1 and 2; if these numbers are "
                         "weights, put a line weights above them, and for a path that goes only "
                         "right and down, moves monotone");
    c->ones += code == 1;
    c->twos += code == 2;
    c->ones_at_ends += code == 1 ? is_start(c->problem, cell) + is_goal(c->problem, cell) : 0;
    if ((code < 0 || code == 2) && !c->first_of_980)
        c->first_of_980 = text.begin;
    return true;
}

static bool read_as_980(const scanner *in, const census *c, matrix_setting setting,
                        gw_problem *problem) {
    if (span_is(setting.name, "obstacleGrid"))
        return scan_fail(in, c->first_of_980, "an obstacleGrid (LeetCode 63) holds only 0 and 1");
    if (c->ones != 1 || c->twos != 1)
        return scan_fail(in, c->first_of_980,
                         "a matrix with -1 or 2 (LeetCode 980) needs exactly one %d, the %s",
                         c->ones != 1 ? 1 : 2,
                         tr(in->job, c->ones != 1 ? N_("start") : N_("goal")));
    problem->all_cells |= !setting.has_steps;
    job_note(in->job, setting.has_steps ? N_("read as in LeetCode 980: from 1 to 2, avoiding -1")
                                        : N_("read as LeetCode 980: from 1 to 2 through every 0"));
    return true;
}

bool check_name_of_matrix(const table *t, matrix_setting setting) {
    return !span_length(setting.name) || span_is(setting.name, "grid") ||
           scan_fail(&t->text, peek_word(&t->text).begin,
                     "a path in this matrix could go four ways, or only right and down; put a "
                     "line moves orthogonal or moves monotone above it");
}

bool guess_legend(const table *t, matrix_setting setting, gw_problem *problem, legend *legend) {
    const scanner *in = &t->text;
    const char *place = peek_word(in).begin;
    census c = {.problem = problem};
    if (!read_table(t, count_cell, &c))
        return false;
    *legend = c.first_of_980 ? LEGEND_980 : LEGEND_ZERO_FREE;
    if (c.first_of_980)
        return read_as_980(in, &c, setting, problem);
    bool says_63 = span_is(setting.name, "obstacleGrid");
    if (!says_63 && (c.ones_at_ends == 2 || problem->ends != GW_FIXED_ENDS))
        return scan_fail(in, place,
                         "the free cells of this matrix could be its 1s or its 0s; put a line free "
                         "1 or free 0 above it");
    if (setting.has_moves || !t->is_bracketed || problem->ends == GW_LOOP) {
        job_note(in->job, "read 1 as a blocked cell");
        return true;
    }
    if (!says_63 && !check_name_of_matrix(t, setting))
        return false;
    problem->monotone = true;
    job_note(in->job, "read as LeetCode 63: right and down, and 1 is an obstacle");
    return true;
}
