/* The encodings are those of pzprjs, in src/variety-common/Encode.js. */
#include "format/puzzlink.h"

#include "format/genres.h"
#include "format/limits.h"
#include "format/rule_lines.h"

enum { WHITE_CIRCLE = 1, BLACK_CIRCLE = 2 }; /* a snake's body and its ends */

bool is_puzzlink(span word) {
    return span_contains(word, "/p?") || span_contains(word, "/p.html?");
}

static span take_field(scanner *in) {
    const char *slash = memchr(in->at, '/', (size_t)(in->end - in->at));
    span field = {in->at, slash ? slash : in->end};
    in->at = slash ? slash + 1 : in->end;
    return field;
}

static int take_digit(scanner *in, int base) {
    int c = in->at < in->end ? (unsigned char)*in->at : 0;
    int digit = c >= '0' && c <= '9' ? c - '0' : c >= 'a' && c <= 'z' ? c - 'a' + 10 : base;
    if (digit < base) {
        in->at++;
        return digit;
    }
    if (in->at == in->end)
        scan_fail(in, in->at, "the link ends before its board is full; was it cut short?");
    else
        scan_fail(in, in->at, "%s is no clue in this kind of link",
                  quote_character(in, in->at).text);
    return -1;
}

static gw_cell cell_at(const gw_problem *problem, int index) {
    return (gw_cell){index / problem->cols, index % problem->cols};
}

/* Five cells a character, the first in the highest bit. */
static bool read_holes(scanner *in, gw_problem *problem) {
    for (int index = 0, bits = 0; index < problem->rows * problem->cols; index++, bits *= 2) {
        bits = index % 5 ? bits : take_digit(in, 32);
        if (bits < 0 ||
            ((bits & 16) &&
             !problem_add_mark(in->job, problem, (mark){cell_at(problem, index), MARK_BLOCK})))
            return false;
    }
    return true;
}

/* Three cells a character, in base 3. */
static bool read_circles(scanner *in, gw_problem *problem) {
    const char *white = NULL;
    for (int index = 0, digits = 0; index < problem->rows * problem->cols; index++) {
        digits = index % 3 ? digits % 9 * 3 : take_digit(in, 27);
        gw_cell cell = cell_at(problem, index);
        if (digits < 0)
            return false;
        if (digits / 9 == WHITE_CIRCLE) {
            white = in->at - 1;
            problem_add_mark(in->job, problem, (mark){cell, MARK_VISIT});
        } else if (digits / 9 == BLACK_CIRCLE) {
            if (problem->ends == GW_FIXED_ENDS)
                return scan_fail(in, in->at - 1,
                                 "this is a third black circle, and a snake has two ends");
            *(problem_has_start(problem) ? &problem->goal : &problem->start) = cell;
            problem->ends = problem_has_start(problem) ? GW_FIXED_ENDS : GW_FREE_GOAL;
        }
    }
    return !white || problem->ends == GW_FIXED_ENDS ||
           scan_fail(in, white,
                     "a white circle is a cell that must not be an end, which gridwalk can state "
                     "only when both ends are given");
}

/* Columns, then rows: hexadecimal, two digits after a minus, and g to z for runs of no count. */
static bool read_counts(scanner *in, gw_problem *problem) {
    for (int line = 0; line < problem->cols + problem->rows; line++) {
        if (in->at < in->end && *in->at == '.') { /* a question mark */
            in->at++;
            continue;
        }
        bool wide = in->at < in->end && *in->at == '-';
        in->at += wide;
        int count = take_digit(in, wide ? 16 : 36);
        if (wide && count >= 0)
            count = 16 * count + take_digit(in, 16);
        if (job_failed(in->job))
            return false;
        if (!wide && count >= 16)
            line += count - 16;
        else if (line < problem->cols)
            problem_set_clue(in->job, problem, GW_COLUMN, line, count);
        else
            problem_set_clue(in->job, problem, GW_ROW, line - problem->cols, count);
    }
    return !job_failed(in->job);
}

static gw_format take_genre(scanner *in) {
    span name = take_field(in);
    for (const char *at = name.begin; at < name.end; at++)
        if (*at == '&') /* ends a setting of the page, such as type=editor */
            name.begin = at + 1;
    const char *mode = memchr(name.begin, '_', span_length(name)); /* as in snake_edit */
    name.end = mode ? mode : name.end;
    if (!span_is(name, "simpleloop") && !span_is(name, "snake"))
        scan_fail(in, name.begin,
                  "this link is to the genre %s; only simpleloop and snake are read",
                  quote(in->job, name).text);
    else if (in->at < in->end && !is_digit(*in->at))
        scan_fail(in, in->at, "this link has the variant rules %s, which gridwalk cannot state",
                  quote(in->job, take_field(&(scanner){in->job, in->text, in->at, in->end})).text);
    return span_is(name, "snake") ? GW_FORMAT_SNAKE : GW_FORMAT_SIMPLE_LOOP;
}

static gw_problem *read_address(scanner in) {
    in.at = (const char *)memchr(in.at, '?', (size_t)(in.end - in.at)) + 1;
    gw_format genre = take_genre(&in);
    span width = take_field(&in), height = take_field(&in);
    int64_t rows = 0, cols = 0;
    if (job_failed(in.job) || !parse_number(&in, width, "the width", 1, INT64_MAX, &cols) ||
        !parse_number(&in, height, "the height", 1, INT64_MAX, &rows))
        return NULL;
    gw_problem *problem = sized_problem(&in, width.begin, rows, cols, false);
    if (!problem)
        return NULL;
    begin_genre(problem, genre);
    in.end -= in.at < in.end && in.end[-1] == '/';
    if (in.at < in.end &&
        (genre == GW_FORMAT_SNAKE ? read_circles(&in, problem) && read_counts(&in, problem)
                                  : read_holes(&in, problem)))
        scan_end(&in, "the link's last clue");
    return problem;
}

gw_problem *read_puzzlink(scanner *in) {
    span word = scan_word(in);
    gw_problem *problem = read_address((scanner){in->job, in->text, word.begin, word.end});
    scanner marks = *in;
    while (scan_more(in) && !is_puzzlink(peek_word(in)))
        scan_line(in);
    marks.end = in->at;
    if (problem && !job_failed(in->job))
        read_player_marks(&marks, problem, "the link");
    return problem;
}
