#include "format/picture.h"

#include "base/utf8.h"

#define FULL_BLOCK "█"

static bool is_full_block(const char *at) {
    return *at == FULL_BLOCK[0] && strncmp(at, FULL_BLOCK, strlen(FULL_BLOCK)) == 0;
}

bool is_picture_mark(const char *at) {
    char c = upper_case(*at);
    return c == '.' || c == '#' || c == 'X' || c == '*' || c == 'S' || c == 'G' || c == 'D' ||
           c == 'E' || c == 'O' || is_ellipsis(at) || is_full_block(at);
}

bool is_picture_line(scanner line) {
    for (const char *at = line.at; at < line.end; at++)
        if (!is_separator(*at) && !utf8_continues(*at) && !is_picture_mark(at))
            return false;
    return true;
}

bool place_end(const scanner *in, const char *place, picture *picture, bool is_goal, gw_cell cell) {
    gw_problem *problem = picture->problem;
    bool *seen = is_goal ? &picture->has_goal : &picture->has_start;
    gw_cell *end = is_goal ? &problem->goal : &problem->start;
    gw_ends free = is_goal ? GW_FREE_GOAL : GW_FREE_START;
    const char *name = is_goal ? "goal" : "start";
    if (problem->ends == GW_LOOP)
        return scan_fail(in, place, "a loop has no start and no goal");
    if (*seen && (problem->ends & free))
        return scan_fail(in, place, "this is a %s, but a line says %s any", tr(in->job, name),
                         name);
    if (*seen && !same_cell(*end, cell))
        return scan_fail(in, place,
                         is_goal ? N_("a second goal, after (%d,%d); a path has one, so several "
                                      "goals cannot be stated")
                                 : N_("a second start, after (%d,%d); a path has one, so several "
                                      "starts cannot be stated"),
                         end->row, end->col);
    *seen = true;
    *end = cell;
    problem->ends &= ~free;
    return true;
}

/* A wide cell may be filled with its mark, as in XXX. */
static bool is_blocked_mark(span text) {
    size_t bytes = is_full_block(text.begin) ? strlen(FULL_BLOCK) : 1;
    return (bytes > 1 || strchr("#Xx*", *text.begin)) &&
           memcmp(text.begin, text.begin + bytes, span_length(text) - bytes) == 0;
}

static bool is_arrow(span text) {
    uint32_t point = utf8_take(&text.begin, text.end);
    return (point < 0x80 && strchr("^v<>", (int)point)) || (point >= 0x2190 && point <= 0x21ff);
}

bool read_picture_mark(void *user, const scanner *in, span text, gw_cell cell) {
    picture *picture = user;
    int c = span_length(text) == 1 ? upper_case(*text.begin) : 0;
    if (is_blocked_mark(text))
        return problem_add_mark(in->job, picture->problem, (mark){cell, MARK_BLOCK});
    if (c == 'O' && picture->allows_visits)
        return problem_add_mark(in->job, picture->problem, (mark){cell, MARK_VISIT});
    if (c == 'S' || c == 'G' || c == 'D' || c == 'E')
        return place_end(in, text.begin, picture, c != 'S', cell);
    if (is_arrow(text))
        return scan_fail(in, text.begin,
                         "%s is an arrow, and one-way steps cannot be stated; mark the ends of a "
                         "maze with S and G",
                         quote(in->job, text).text);
    return scan_fail(in, text.begin, "expected one of %s in row %d, found %s",
                     picture->allows_visits ? ". # X S G D o - | F 7 L J" : ". X S D", cell.row,
                     quote(in->job, text).text);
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
