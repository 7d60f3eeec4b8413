#include "rules/mark_lines.h"

#include "rules/catalogue.h"

/* The rule whose marks a keyword states, or NULL. */
static const rule *rule_of_marks(span word) {
    const rule *owner = NULL;
    const keyword *keyword = find_keyword(word, &owner);
    return keyword && !keyword->read ? owner : NULL;
}

bool is_mark_keyword(span word) {
    return rule_of_marks(word);
}

static bool scan_mark(scanner *line, const rule *rule, const gw_problem *problem, mark *mark) {
    bool is_step = mark_direction(rule->marks) >= 0;
    gw_fact fact;
    if (!scan_fact_cells(line, problem, is_step ? GW_FACT_LINK : GW_FACT_VISIT, &fact))
        return false;
    *mark = (struct mark){fact.from, rule->marks};
    if (is_step)
        mark->bits &= fact.from.row == fact.to.row ? MARKS_RIGHT : MARKS_DOWN;
    return true;
}

bool read_mark_line(scanner line, const rule *rule, gw_problem *problem, bool by_player) {
    mark mark = {{0, 0}, 0};
    if (!scan_mark(&line, rule, problem, &mark) || !scan_end(&line, "the rule"))
        return false;
    if (by_player && !problem_has_mark(problem, mark))
        mark.bits |= mark.bits << PLAYER_SHIFT;
    return problem_add_mark(line.job, problem, mark);
}

bool read_player_marks(scanner *in, gw_problem *problem, const char *after) {
    while (scan_more(in)) {
        scanner line = scan_line(in);
        span word = scan_word(&line);
        const rule *rule = rule_of_marks(word);
        if (!rule && after)
            return scan_fail(in, word.begin,
                             "unexpected %s after %s; a line --- goes between problems",
                             quote(in->job, word).text, tr(in->job, after));
        if (!rule)
            return scan_fail(in, word.begin, "expected link, wall, visit or block, found %s",
                             quote(in->job, word).text);
        if (!read_mark_line(line, rule, problem, true))
            return false;
    }
    return true;
}

void write_mark_lines(buffer *out, mark mark) {
    for (size_t i = 0; i < RULE_COUNT; i++) {
        for (unsigned bits = mark.bits & RULES[i]->marks; bits; bits &= bits - 1) {
            int direction = mark_direction(bits & (0U - bits));
            gw_cell to = cell_towards(mark.cell, direction);
            buffer_printf(out, "%s %d %d", RULES[i]->keywords[0].name, mark.cell.row,
                          mark.cell.col);
            if (direction >= 0)
                buffer_printf(out, " %d %d", to.row, to.col);
            buffer_put(out, "\n");
        }
    }
}
