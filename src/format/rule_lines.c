#include "format/rule_lines.h"

bool is_rule_keyword(span word) {
    return is_letter(*word.begin) &&
           (span_is(word, "block") || span_is(word, "visit") || span_is(word, "knight") ||
            span_is(word, "link") || span_is(word, "wall"));
}

bool scan_cell(scanner *in, const gw_problem *problem, gw_cell *cell) {
    return scan_int(in, "a row of this board", 0, problem->rows - 1, &cell->row) &&
           scan_int(in, "a column of this board", 0, problem->cols - 1, &cell->col);
}

static bool scan_mark(scanner *line, span keyword, const gw_problem *problem, mark *mark) {
    gw_cell from, to;
    if (!scan_cell(line, problem, &from))
        return false;
    if (span_is(keyword, "block") || span_is(keyword, "visit")) {
        *mark = (struct mark){from, span_is(keyword, "block") ? MARK_BLOCK : MARK_VISIT};
        return true;
    }
    const char *place = peek_word(line).begin;
    if (!scan_cell(line, problem, &to))
        return false;
    int direction = direction_between(from, to);
    if (direction < 0)
        return scan_fail(line, place, "cells (%d,%d) and (%d,%d) are not side by side", from.row,
                         from.col, to.row, to.col);
    *mark = step_mark(span_is(keyword, "wall") ? GW_WALL : GW_LINK, from, direction);
    return true;
}

bool read_rule_line(scanner *line, gw_problem *problem, bool by_player) {
    span keyword = scan_word(line);
    mark mark = {{0, 0}, 0};
    if (span_is(keyword, "knight"))
        return scan_int(line, "the knight's row", -INT32_MAX, INT32_MAX, &mark.cell.row) &&
               scan_int(line, "the knight's column", -INT32_MAX, INT32_MAX, &mark.cell.col) &&
               scan_end(line, "the knight's cell") &&
               problem_add_knight(line->job, problem, mark.cell);
    if (!scan_mark(line, keyword, problem, &mark) || !scan_end(line, "the rule"))
        return false;
    if (by_player && !problem_has_mark(problem, mark))
        mark.bits |= mark.bits << PLAYER_SHIFT;
    return problem_add_mark(line->job, problem, mark);
}

bool read_player_marks(scanner *in, gw_problem *problem, const char *after) {
    while (scan_more(in)) {
        scanner line = scan_line(in);
        span keyword = peek_word(&line);
        if (is_rule_keyword(keyword) && !span_is(keyword, "knight")) {
            if (!read_rule_line(&line, problem, true))
                return false;
        } else if (after) {
            return scan_fail(in, keyword.begin,
                             "unexpected %s after %s; a line --- goes between problems",
                             quote(keyword).text, after);
        } else {
            return scan_fail(in, keyword.begin, "expected link, wall, visit or block, found %s",
                             quote(keyword).text);
        }
    }
    return true;
}

void write_rule_lines(buffer *out, mark mark) {
    static const struct {
        unsigned bit;
        int direction;
        const char *keyword;
    } RULES[] = {
        {MARK_BLOCK, -1, "block"},        {MARK_VISIT, -1, "visit"},
        {MARK_LINK_RIGHT, RIGHT, "link"}, {MARK_LINK_DOWN, DOWN, "link"},
        {MARK_WALL_RIGHT, RIGHT, "wall"}, {MARK_WALL_DOWN, DOWN, "wall"},
    };
    for (size_t i = 0; i < ARRAY_LENGTH(RULES); i++) {
        if (!(mark.bits & RULES[i].bit))
            continue;
        gw_cell to = cell_towards(mark.cell, RULES[i].direction);
        buffer_printf(out, "%s %d %d", RULES[i].keyword, mark.cell.row, mark.cell.col);
        if (RULES[i].direction >= 0)
            buffer_printf(out, " %d %d", to.row, to.col);
        buffer_put(out, "\n");
    }
}
