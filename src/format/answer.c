#include "format/answer.h"

#include "format/answer_json.h"

static bool read_first_cell(scanner *line, gw_cell *cell) {
    span row = scan_word(line), col = peek_word(line);
    const char *close = memchr(col.begin, ')', span_length(col));
    int64_t r = 0, c = 0;
    if (!close ||
        !parse_number(line, (span){row.begin + 1, row.end}, N_("a row"), 0, GW_MAX_MONOTONE_SIDE,
                      &r) ||
        !parse_number(line, (span){col.begin, close}, N_("a column"), 0, GW_MAX_MONOTONE_SIDE, &c))
        return scan_fail(line, row.begin, "expected a cell such as (0,0)");
    *cell = (gw_cell){(int32_t)r, (int32_t)c};
    line->at = close + 1;
    return true;
}

static bool read_moves(scanner line, const gw_problem *problem, answer *answer) {
    gw_cell cell = problem->start;
    if (*peek_word(&line).begin == '(' ? !read_first_cell(&line, &cell)
                                       : !problem_has_start(problem))
        return scan_fail(&line, peek_word(&line).begin,
                         "the problem has no fixed start, so moves need their first cell before "
                         "them, as in (0,0) RD");
    bool stored = add_answer_cell(line.job, problem, answer, cell);
    for (const char *at = line.at; at < line.end && stored; at++) {
        int direction = direction_of(upper_case(*at));
        if (direction < 0 && !is_separator(*at))
            return scan_fail(&line, at, "expected a move (U, R, D or L), found %s",
                             quote_character(&line, at).text);
        if (direction >= 0) {
            cell = cell_towards(cell, direction);
            stored = add_answer_cell(line.job, problem, answer, cell);
        }
    }
    return stored;
}

static int64_t number_of(const gw_problem *problem, gw_cell cell) {
    return (int64_t)cell.row * problem->cols + cell.col;
}

/* Whether a word is the start's cell number, with which the next problem's path would begin. */
static bool names_start(span word, const gw_problem *problem) {
    int64_t number = 0;
    for (const char *at = word.begin; at < word.end && span_length(word) < 18; at++)
        number = number * 10 + *at - '0';
    return span_is_number(word) && span_length(word) < 18 &&
           number == number_of(problem, problem->start);
}

/* A path may run over several lines. It ends with the line on which it reaches the goal.
 * Without two fixed ends, it has one line. */
static bool read_cell_numbers(scanner *in, const gw_problem *problem, answer *answer) {
    int64_t number = -1, largest = (int64_t)problem->cols * INT32_MAX;
    do {
        for (scanner line = scan_line(in); scan_more(&line);) {
            if (!scan_number(&line, "a cell number", 0, largest, &number))
                return false;
            gw_cell cell = {(int32_t)(number / problem->cols), (int32_t)(number % problem->cols)};
            if (!add_answer_cell(in->job, problem, answer, cell))
                return false;
        }
    } while (problem->ends == GW_FIXED_ENDS && number != number_of(problem, problem->goal) &&
             span_is_number(peek_word(in)) && !names_start(peek_word(in), problem));
    return true;
}

static bool read_count(scanner *in, answer *answer) {
    answer->kind = CLAIMS_COUNT;
    answer->count = scan_word(in);
    span digits = {answer->count.begin + (*answer->count.begin == '-'), answer->count.end};
    return span_is_number(digits) ||
           scan_fail(in, answer->count.begin, "expected a count, found %s",
                     quote(in->job, answer->count).text);
}

static bool read_verdict(scanner *in, bool strict, answer *answer) {
    span word = scan_word(in);
    answer->kind = span_is(word, "yes") ? CLAIMS_SOME : CLAIMS_NONE;
    if (!strict && span_is(word, "none") && in->at[0] == ' ' && in->at[1] == '(')
        scan_line(in); /* the reason that list gives */
    bool valid = span_is(word, "yes") || span_is(word, "no") || (!strict && span_is(word, "none"));
    for (const char *at = word.begin; strict && valid && at < word.end; at++)
        valid = *at == upper_case(*at);
    return valid ||
           scan_fail(in, word.begin, "expected YES or NO, found %s", quote(in->job, word).text);
}

/* Outside castles, a number alone on its line is a count, unless it is the path of one cell. */
static bool looks_like_count(scanner in, const gw_problem *problem) {
    if (problem->format == GW_FORMAT_CASTLE || problem->format == GW_FORMAT_PAWN)
        return problem->format == GW_FORMAT_PAWN &&
               (!names_start(peek_word(&in), problem) || count_words(scan_line(&in)) == 1);
    scanner line = scan_line(&in);
    span word = scan_word(&line);
    return !scan_more(&line) && !(problem_is_single_cell(problem) && names_start(word, problem));
}

/* As moves, the path of a single cell is an empty line, which list puts between dividers. */
static bool take_empty_path(scanner *in) {
    for (scanner ahead = *in;; scan_word(&ahead)) {
        const char *from = ahead.at;
        span next = peek_word(&ahead);
        size_t line_ends = from == in->text;
        for (const char *at = from; at < (span_length(next) ? next.begin : in->end); at++)
            line_ends += *at == '\n';
        if (span_length(next) && !span_is(next, "---"))
            return false;
        if (line_ends >= 2) {
            in->at = span_length(next) ? next.begin : in->end;
            return true;
        }
        if (!span_length(next))
            return false;
    }
}

void skip_dividers(scanner *in) {
    while (span_is(peek_word(in), "---"))
        scan_word(in);
}

bool read_answer(scanner *in, const gw_problem *problem, bool strict, answer *answer) {
    *answer = (struct answer){.kind = CLAIMS_PATH};
    if (!strict && problem_is_single_cell(problem) && take_empty_path(in))
        return add_answer_cell(in->job, problem, answer, problem->start);
    skip_dividers(in);
    span word = peek_word(in);
    if (!scan_more(in))
        return scan_fail(in, in->at, "the answer is missing");
    if (strict && problem->format == GW_FORMAT_PAWN)
        return read_count(in, answer);
    if (strict && problem->format == GW_FORMAT_MAZE)
        return read_verdict(in, true, answer);
    if (span_is(word, "no") || span_is(word, "none") ||
        (span_is(word, "yes") && problem->format == GW_FORMAT_MAZE))
        return read_verdict(in, false, answer);
    if (*word.begin == '{')
        return read_json_answer(scan_line(in), problem, answer) &&
               (!strict || answer->kind != CLAIMS_COUNT ||
                scan_fail(in, word.begin, "expected a path, found a count"));
    if (is_digit(*word.begin) || *word.begin == '-')
        return !strict && looks_like_count(*in, problem) ? read_count(in, answer)
                                                         : read_cell_numbers(in, problem, answer);
    if (*word.begin == '(' || direction_of(upper_case(*word.begin)) >= 0)
        return read_moves(scan_line(in), problem, answer);
    return scan_fail(in, word.begin, "expected an answer, found %s", quote(in->job, word).text);
}
