#include "format/picture.h"

#include "base/utf8.h"

bool is_picture_mark(const char *at) {
    char c = upper_case(*at);
    return c == '.' || c == '#' || c == 'X' || c == '*' || c == 'S' || c == 'G' || c == 'D' ||
           c == 'E' || c == 'O' || is_ellipsis(at);
}

bool is_picture_line(scanner line) {
    for (const char *at = line.at; at < line.end; at++)
        if (!is_separator(*at) && !utf8_continues(*at) && !is_picture_mark(at))
            return false;
    return true;
}

static int32_t width_at(const char *at) {
    return is_ellipsis(at) ? 3 : !is_separator(*at) && !utf8_continues(*at);
}

bool place_end(const scanner *in, picture *picture, bool is_goal, gw_cell cell) {
    gw_problem *problem = picture->problem;
    bool *seen = is_goal ? &picture->has_goal : &picture->has_start;
    gw_cell *end = is_goal ? &problem->goal : &problem->start;
    gw_ends free = is_goal ? GW_FREE_GOAL : GW_FREE_START;
    const char *name = is_goal ? "goal" : "start";
    if (problem->ends == GW_LOOP)
        return scan_fail(in, in->at, "a loop has no start and no goal");
    if (*seen && (problem->ends & free))
        return scan_fail(in, in->at, "this is a %s, but a line says %s any", tr(in->job, name),
                         name);
    if (*seen && !same_cell(*end, cell))
        return scan_fail(in, in->at, "a second %s; the first is at (%d,%d)", tr(in->job, name),
                         end->row, end->col);
    *seen = true;
    *end = cell;
    problem->ends &= ~free;
    return true;
}

bool read_picture_mark(const scanner *in, picture *picture, gw_cell cell) {
    gw_problem *problem = picture->problem;
    char c = upper_case(*in->at);
    if (c == '.' || is_ellipsis(in->at))
        return true;
    if (c == '#' || c == 'X' || c == '*')
        return problem_add_mark(in->job, problem, (mark){cell, MARK_BLOCK});
    if (c == 'O' && picture->allows_visits)
        return problem_add_mark(in->job, problem, (mark){cell, MARK_VISIT});
    if (c == 'S')
        return place_end(in, picture, false, cell);
    if (c == 'G' || c == 'D' || c == 'E')
        return place_end(in, picture, true, cell);
    return scan_fail(in, in->at, "expected one of %s in row %d, found %s",
                     picture->allows_visits ? ". # X S G D o - | F 7 L J" : ". X S D", cell.row,
                     quote_character(in, in->at).text);
}

bool read_picture_row(scanner *in, picture *picture, int32_t row) {
    int32_t cols = picture->problem->cols, col = 0;
    if (!scan_more(in) || is_digit(*in->at))
        return scan_fail(in, in->at,
                         "expected row %d (of rows 0 to %d), made of the marks . X S D, found %s",
                         row, picture->problem->rows - 1, quote(in->job, peek_word(in)).text);
    for (; col < cols && in->at < in->end && *in->at != '\n'; utf8_take(&in->at, in->end)) {
        if (*in->at != '.' && !is_separator(*in->at) &&
            !read_picture_mark(in, picture, (gw_cell){row, col}))
            return false;
        col += width_at(in->at);
    }
    if (col < cols)
        return scan_fail(in, in->at, "row %d has %d cell%s and needs %d", row, col, plural(col),
                         cols);
    if (col > cols || (in->at < in->end && !is_separator(*in->at)))
        return scan_fail(in, in->at, "row %d has more than %d cell%s", row, cols, plural(cols));
    return true;
}

void write_picture(buffer *out, const gw_problem *problem, char blocked, char goal) {
    for (gw_cell cell = {0, 0}; cell.row < problem->rows; cell.row++) {
        for (cell.col = 0; cell.col < problem->cols; cell.col++) {
            const char *c = problem_marks(problem, cell) & MARK_BLOCK ? &blocked : ".";
            if (same_cell(cell, problem->start))
                c = "S";
            else if (same_cell(cell, problem->goal))
                c = &goal;
            buffer_append(out, c, 1);
        }
        buffer_put(out, "\n");
    }
}
