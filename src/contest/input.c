#include "contest/input.h"

#include <inttypes.h>

typedef struct title {
    char text[64];
} title;

static title title_of(const input *from, int index) {
    static const char *const OF_TABLES[TABLES] = {"", N_("a weight"), N_("a row count"),
                                                  N_("a column count")};
    span name = index < TABLES ? span_of(tr(from->in.job, OF_TABLES[index]))
                               : from->contest->variables[index].name;
    title title;
    snprintf(title.text, sizeof title.text, "%.*s", (int)span_length(name), name.begin);
    return title;
}

static bool fail_here(const input *from, const char *expected) {
    const scanner *in = &from->in;
    char found = (char)(in->at < in->end ? *in->at : 0);
    const char *name = in->at == in->end ? N_("the end of the file")
                       : found == ' '    ? N_("a space")
                       : found == '\n'   ? N_("the end of the line")
                       : found == '\r'   ? N_("a carriage return")
                                         : NULL;
    if (!name && from->is_strict && (found <= ' ' || found > '~'))
        return scan_fail(in, in->at, "expected %s, found byte 0x%02x", expected,
                         (unsigned char)found);
    return scan_fail(in, in->at, "expected %s, found %s", expected,
                     name ? tr(in->job, name) : quote_character(in, in->at).text);
}

static bool take_separator(input *from, char wanted) {
    if (!from->is_strict)
        return true;
    if (from->in.at == from->in.end || *from->in.at != wanted)
        return fail_here(
            from, tr(from->in.job, wanted == ' ' ? N_("a space") : N_("the end of the line")));
    from->in.at++;
    return true;
}

static bool read_strictly(input *from, int index, range limits, int64_t *value) {
    scanner *in = &from->in;
    const char *first = in->at, *digits = first + (first < in->end && *first == '-');
    for (in->at = digits, *value = 0;
         in->at < in->end && is_digit(*in->at) && *value <= LARGEST_VALUE; in->at++)
        *value = *value * 10 + *in->at - '0';
    if (in->at == digits)
        return fail_here(from, title_of(from, index).text);
    if (*digits == '0' && in->at > first + 1)
        return scan_fail(in, first, "%s has a leading zero", title_of(from, index).text);
    *value = digits > first ? -*value : *value;
    if (*value < limits.least || *value > limits.most)
        return scan_fail(in, first, "%s must be from %" PRId64 " to %" PRId64,
                         title_of(from, index).text, limits.least, limits.most);
    return true;
}

static bool read_loosely(input *from, int index, int64_t *value) {
    role role = from->contest->variables[index].role;
    bool is_size = role == SIDE || role == LENGTH_OF_LIST || index == from->contest->case_count ||
                   index == ROW_COUNTS || index == COLUMN_COUNTS;
    int64_t least = is_size ? 0 : -LARGEST_VALUE;
    span word = scan_word(&from->in);
    if (parse_number(&from->in, word, "a number or a variable", least, LARGEST_VALUE, value))
        return true;
    job_recover(from->in.job); /* the name is only worth spelling out now */
    return parse_number(&from->in, word, title_of(from, index).text, least, LARGEST_VALUE, value);
}

static bool read_value(input *from, test_case *c, int index, char after) {
    job *job = from->in.job;
    int64_t value = 0;
    if (!from->is_strict)
        scan_more(&from->in);
    int place = (int)(from->in.at - from->in.text);
    range limits = limits_of(from->contest, c, index);
    if (!(from->is_strict ? read_strictly(from, index, limits, &value)
                          : read_loosely(from, index, &value)))
        return false;
    if (from->receive) {
        static const char *const OF_TABLES[TABLES] = {"", "a weight", "a row count",
                                                      "a column count"};
        bool is_in_case = from->contest->cases != ONE_CASE && index != from->contest->case_count;
        from->receive(
            from->user,
            &(gw_test_value){index < TABLES ? OF_TABLES[index] : title_of(from, index).text,
                             is_in_case ? (size_t)from->cases_read : 0, (size_t)c->place,
                             value == limits.least, value == limits.most});
    }
    return ints_push(job, &c->values[index], (int)value) &&
           (index < TABLES || ints_push(job, &c->places[index], place)) &&
           take_separator(from, after);
}

static bool fail_on_mark(const input *from) {
    buffer expected = {.job = from->in.job};
    buffer_say(&expected, "one of");
    for (int kind = 0; kind < MARK_KINDS; kind++)
        if (from->contest->marks[kind])
            buffer_printf(&expected, " %c", from->contest->marks[kind]);
    return fail_here(from, buffer_text(&expected));
}

static void skip_within_line(scanner *in) {
    while (in->at < in->end && *in->at != '\n' && is_separator(*in->at))
        in->at++;
}

static bool read_map_row(input *from, ints *map, int64_t width, bool is_spaced) {
    scanner *in = &from->in;
    const char *marks = from->contest->marks;
    if (!from->is_strict)
        scan_more(in);
    for (int64_t col = 0; col < width; col++) {
        if (!from->is_strict)
            skip_within_line(in);
        int kind = 0;
        while (kind < MARK_KINDS && (in->at == in->end || !marks[kind] || marks[kind] != *in->at))
            kind++;
        if (kind == MARK_KINDS)
            return fail_on_mark(from);
        in->at++;
        if (!ints_push(in->job, map, kind) ||
            (is_spaced && col + 1 < width && !take_separator(from, ' ')))
            return false;
    }
    if (!from->is_strict)
        skip_within_line(in);
    return from->is_strict ? take_separator(from, '\n')
                           : in->at == in->end || *in->at == '\n' ||
                                 fail_here(from, tr(in->job, "the end of the line"));
}

static bool read_table(input *from, test_case *c, const input_line *line) {
    table_size size = size_of_table(from->contest, c, line->first);
    for (int64_t row = 0; row < size.lines; row++) {
        if (line->first == MAP && !read_map_row(from, &c->values[MAP], size.width, line->is_spaced))
            return false;
        for (int64_t col = 0; line->first != MAP && col < size.width; col++)
            if (!read_value(from, c, line->first, col + 1 < size.width ? ' ' : '\n'))
                return false;
    }
    return true;
}

static bool read_line(input *from, test_case *c, const input_line *line) {
    if (line->first < TABLES)
        return read_table(from, c, line);
    for (int left = times_of(c, from->contest->variables[line->first].times); left > 0; left--)
        for (int i = 0; i < line->count; i++)
            if (!read_value(from, c, line->first + i, i + 1 < line->count ? ' ' : '\n'))
                return false;
    return true;
}

static bool take_closing(input *from) {
    span closing = from->contest->closing;
    scanner ahead = from->in, words = {.at = closing.begin, .end = closing.end};
    for (span word; span_length(word = scan_word(&words));) {
        span found = from->is_strict
                         ? (span){ahead.at, MIN(ahead.at + span_length(word), ahead.end)}
                         : scan_word(&ahead);
        if (span_length(found) != span_length(word) ||
            memcmp(found.begin, word.begin, span_length(word)) != 0)
            return false;
        ahead.at = found.end;
        if (from->is_strict && scan_more(&words) && (ahead.at == ahead.end || *ahead.at++ != ' '))
            return false;
    }
    from->in = ahead;
    take_separator(from, '\n');
    return true;
}

static bool is_at_end(input *from) {
    return from->is_strict ? from->in.at == from->in.end : !scan_more(&from->in);
}

static bool has_next_case(input *from, test_case *c) {
    const gw_contest *contest = from->contest;
    if (contest->cases == COUNTED_CASES && from->cases_read == 0 &&
        read_value(from, c, contest->case_count, '\n'))
        from->cases_given = c->values[contest->case_count].items[0];
    if (contest->cases == ONE_CASE || contest->cases == COUNTED_CASES)
        return from->cases_read < (contest->cases == ONE_CASE ? 1 : from->cases_given);
    if (contest->cases == CASES_TO_END)
        return !is_at_end(from) || from->cases_read == 0;
    if (is_at_end(from) && from->is_strict)
        return scan_fail(&from->in, from->in.at, "expected the closing %.*s",
                         (int)span_length(contest->closing), contest->closing.begin);
    return !is_at_end(from) && !take_closing(from);
}

bool read_case(input *from, test_case *c) {
    *c = (test_case){.place = 0};
    if (!has_next_case(from, c) || job_failed(from->in.job))
        return false;
    from->cases_read++;
    if (!from->is_strict)
        scan_more(&from->in);
    c->place = (int)(from->in.at - from->in.text);
    for (int i = 0; i < from->contest->input_count; i++)
        if (!read_line(from, c, &from->contest->inputs[i]))
            return false;
    return job_running(from->in.job);
}

bool check_rest(input *from) {
    if (from->cases_read < from->cases_given)
        return !is_at_end(from) ||
               scan_fail(&from->in, from->in.at,
                         "expected case %" PRId64 " of %" PRId64 ", found nothing",
                         from->cases_read + 1, from->cases_given);
    return is_at_end(from) ||
           (from->is_strict ? fail_here(from, tr(from->in.job, "the end of the file"))
                            : scan_end(&from->in, "the last case"));
}

void release_case(job *job, test_case *c) {
    for (int i = 0; i < MOST_VARIABLES; i++) {
        job_release(job, c->values[i].items);
        job_release(job, c->places[i].items);
    }
}
