#include "contest/fields.h"

#include "base/buffer.h"
#include "contest/terms.h"

static const char *const NAMES[UNKNOWN_FIELD] = {"case",  "count", "steps", "weight", "moves",
                                                 "cells", "row",   "col",   "number"};

enum { PATH_FIELDS = 1 << MOVES_FIELD | 1 << CELLS_FIELD };

bool take_field(span *rest, output_field *field) {
    const char *brace = memchr(rest->begin, '{', span_length(*rest));
    *field = (output_field){{rest->begin, brace ? brace : rest->end}, CASE_FIELD, 0};
    if (!brace)
        return false;
    span name = name_at((span){brace + 1, rest->end});
    rest->begin = name.end;
    field->offset = take_offset(rest);
    while (field->kind < UNKNOWN_FIELD && !span_is(name, NAMES[field->kind]))
        field->kind++;
    if (rest->begin < rest->end && *rest->begin == '}')
        rest->begin++;
    else
        field->kind = UNKNOWN_FIELD;
    return true;
}

static unsigned fields_in(const span *lines, int count) {
    unsigned kinds = 0;
    output_field field;
    for (int i = 0; i < count; i++)
        for (span rest = lines[i]; take_field(&rest, &field);)
            kinds |= 1U << field.kind;
    return kinds;
}

bool shows_any_path(const gw_contest *contest) {
    return !*contest->order &&
           (fields_in(contest->output.lines, contest->output.count) & PATH_FIELDS);
}

bool shows_moves(const gw_contest *contest) {
    return fields_in(contest->output.lines, contest->output.count) >> MOVES_FIELD & 1;
}

static bool allow_fields(const scanner *in, const span *lines, int count, unsigned allowed) {
    buffer names = {.job = in->job};
    output_field field;
    for (int i = 0; i < count; i++) {
        for (span rest = lines[i]; take_field(&rest, &field);) {
            bool takes_offset = field.kind != COUNT_FIELD && !(PATH_FIELDS >> field.kind & 1);
            if (allowed >> field.kind & 1 && (takes_offset || !field.offset))
                continue;
            for (int kind = 0; kind < UNKNOWN_FIELD; kind++)
                if (allowed >> kind & 1)
                    buffer_printf(&names, " {%s}", NAMES[kind]);
            return scan_fail(in, field.before.end, "here a field can only be%s",
                             buffer_text(&names));
        }
    }
    return true;
}

/* A checker finds a path's cells by their numbers. */
static bool has_only_fields_of_digits(span text) {
    output_field field;
    for (bool more = true; more;) {
        more = take_field(&text, &field);
        for (const char *at = field.before.begin; at < field.before.end; at++)
            if (is_digit(*at))
                return false;
        if (field.offset < 0)
            return false;
    }
    return true;
}

bool check_fields(const gw_contest *contest, const scanner *in) {
    const unsigned of_cell = 1U << ROW_FIELD | 1U << COLUMN_FIELD;
    unsigned allowed = 1U << CASE_FIELD, in_cell = fields_in(&contest->cell, 1);
    if (contest->asked == ASKS_COUNT)
        allowed |= 1U << COUNT_FIELD;
    else if (*contest->order || shows_any_path(contest) || (contest->promises & ONE_PATH))
        allowed |= PATH_FIELDS | 1U << STEPS_FIELD | 1U << WEIGHT_FIELD;
    else
        allowed |= PATH_FIELDS | (!contest->about.has_aim            ? 0
                                  : contest->about.aim <= GW_LONGEST ? 1U << STEPS_FIELD
                                                                     : 1U << WEIGHT_FIELD);
    return allow_fields(in, contest->output.lines, contest->output.count, allowed) &&
           allow_fields(in, contest->otherwise.lines, contest->otherwise.count, 1U << CASE_FIELD) &&
           allow_fields(in, &contest->cell, 1, of_cell | 1U << NUMBER_FIELD) &&
           (((in_cell == of_cell || in_cell == 1U << NUMBER_FIELD) &&
             has_only_fields_of_digits(contest->cell)) ||
            scan_fail(in, contest->cell.begin,
                      "a cell has {row} and {col}, or {number}, and no other digits")) &&
           (has_only_fields_of_digits(contest->join) ||
            scan_fail(in, contest->join.begin, "no digits may join the cells"));
}
