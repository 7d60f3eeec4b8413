#include "rules/syntax.h"

#include <inttypes.h>

bool scan_cell(scanner *in, const gw_problem *problem, gw_cell *cell) {
    return scan_int(in, "a row of this board", 0, problem->rows - 1, &cell->row) &&
           scan_int(in, "a column of this board", 0, problem->cols - 1, &cell->col);
}

bool scan_range(scanner *in, const char *what, int64_t floor, range *range) {
    span least = scan_word(in), most = least;
    const char *dots = memchr(least.begin, '.', (size_t)(peek_word(in).end - least.begin));
    if (dots && dots + 1 < in->end && dots[1] == '.' && dots <= peek_word(in).begin) {
        least.end = MIN(least.end, dots);
        in->at = dots + 2;
        most = scan_word(in);
    }
    return parse_number(in, least, what, floor, INT64_MAX, &range->least) &&
           parse_number(in, most, "the end of the range", range->least, INT64_MAX, &range->most);
}

bool scan_fact_cells(scanner *in, const gw_problem *problem, gw_fact_kind kind, gw_fact *fact) {
    gw_cell from, to;
    if (!scan_cell(in, problem, &from))
        return false;
    *fact = fact_at(kind, from);
    if (!is_about_step(kind))
        return true;
    scan_more(in);
    const char *place = in->at;
    if (!scan_cell(in, problem, &to))
        return false;
    *fact = fact_between(kind, from, to);
    return direction_between(from, to) >= 0 ||
           scan_fail(in, place, "cells (%d,%d) and (%d,%d) are not side by side", from.row,
                     from.col, to.row, to.col);
}

bool scan_fact(scanner *in, const gw_problem *problem, gw_fact *fact) {
    span word = scan_word(in);
    for (gw_fact_kind kind = GW_FACT_VISIT; kind <= GW_FACT_STRAIGHT; kind++)
        if (span_is(word, FACT_WORDS[kind]))
            return scan_fact_cells(in, problem, kind, fact);
    return scan_fail(in, word.begin,
                     "expected visit, block, link, wall, turn or straight, found %s",
                     quote(in->job, word).text);
}

bool require_room_for_facts(const scanner *in, const gw_problem *problem) {
    return !problem_is_vast(problem) || scan_fail(in, peek_word(in).begin, VAST_BOARD_TEXT);
}

void write_range(buffer *out, range range) {
    buffer_printf(out, " %" PRId64, range.least);
    if (range.most != range.least)
        buffer_printf(out, "..%" PRId64, range.most);
}

void write_fact(buffer *out, gw_fact fact) {
    buffer_printf(out, " %s %d %d", FACT_WORDS[fact.kind], fact.from.row, fact.from.col);
    if (is_about_step(fact.kind))
        buffer_printf(out, " %d %d", fact.to.row, fact.to.col);
}
