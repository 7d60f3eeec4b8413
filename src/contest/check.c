#include "contest/check.h"

#include <inttypes.h>

#include "contest/answer.h"
#include "model/path.h"

static bool is_white(char c) {
    return c == ' ' || (c >= '\t' && c <= '\r');
}

static span take_token(scanner *in) {
    while (in->at < in->end && is_white(*in->at))
        in->at++;
    span token = {in->at, in->at};
    while (token.end < in->end && !is_white(*token.end))
        token.end++;
    in->at = token.end;
    return token;
}

static bool fail_on_token(const scanner *output, span found, const char *expected) {
    scan_fail(output, found.begin, "expected %s, found %s", expected,
              quote(output->job, found).text);
    output->job->status = GW_WRONG;
    output->job->context->reason = "wrong";
    return false;
}

static bool compare_tokens(scanner *output, const buffer *answer) {
    scanner expected = {.at = buffer_text(answer), .end = buffer_text(answer) + answer->length};
    for (span wanted; span_length(wanted = take_token(&expected));) {
        span found = take_token(output);
        if (span_length(found) != span_length(wanted) ||
            memcmp(found.begin, wanted.begin, span_length(found)) != 0)
            return fail_on_token(output, found, quote(output->job, wanted).text);
    }
    return true;
}

/* Moves to the place that matches the path's in the answer. */
static scanner skip_to_path(scanner output, const answer_writer *w) {
    scanner before = {.at = w->out.bytes, .end = w->out.bytes + w->path_place};
    for (;;) {
        span skipped = take_token(&before), token = take_token(&output);
        if (skipped.end == before.end) {
            output.at = token.begin + MIN(span_length(skipped), span_length(token));
            return output;
        }
    }
}

/* -1 if no digit follows within the line, or with `crosses_lines` at all. */
static int64_t take_digits(scanner *in, bool crosses_lines) {
    while (in->at < in->end && !is_digit(*in->at) && (crosses_lines || *in->at != '\n'))
        in->at++;
    int64_t number = in->at < in->end && is_digit(*in->at) ? 0 : -1;
    for (; in->at < in->end && is_digit(*in->at); in->at++)
        number = MIN(10 * number + *in->at - '0', INT32_MAX);
    return number;
}

static bool take_cell(scanner *in, const answer_writer *w, gw_cell *cell) {
    bool crosses_lines = problem_has_goal(w->problem) ||
                         memchr(w->contest->join.begin, '\n', span_length(w->contest->join));
    output_field field;
    for (span rest = w->contest->cell; take_field(&rest, &field);) {
        int64_t number = take_digits(in, crosses_lines);
        int32_t value = (int32_t)number - field.offset, cols = w->problem->cols;
        if (number < 0)
            return false;
        *cell = field.kind == NUMBER_FIELD ? (gw_cell){value / cols, value % cols}
                : field.kind == ROW_FIELD  ? (gw_cell){value, cell->col}
                                           : (gw_cell){cell->row, value};
    }
    return true;
}

/* Returns how many cells the output spells, up to `most`. */
static size_t take_path(scanner output, const answer_writer *w, gw_cell *cells, size_t most) {
    size_t count = 0;
    if (w->path_field.kind == MOVES_FIELD) {
        for (cells[count++] = w->problem->start;
             count < most && output.at < output.end && direction_of(*output.at) >= 0; count++)
            cells[count] = cell_towards(cells[count - 1], direction_of(*output.at++));
        return count;
    }
    while (count < most && take_cell(&output, w, &cells[count])) {
        gw_cell cell = cells[count++];
        if (w->problem->ends == GW_LOOP ? count > 1 && same_cell(cell, cells[0])
                                        : is_goal(w->problem, cell))
            break;
    }
    return count;
}

/* Replaces the answer's path by the program's, if it has one, and fails unless that is as good. */
static bool adopt_path(scanner output, answer_writer *w) {
    job *job = output.job;
    const gw_problem *problem = w->problem;
    size_t most = (size_t)MIN(output.end - output.at, (int64_t)problem->rows * problem->cols) + 2;
    gw_cell *cells = NEW_ARRAY(job, gw_cell, most);
    size_t count = cells ? take_path(skip_to_path(output, w), w, cells, most) : 0;
    findings seen = {0};
    if (count <= 1 || !verify_cells(job, problem, cells, count, &seen))
        return !job_failed(job);
    bool is_by_weight = w->contest->about.aim >= GW_LIGHTEST;
    int64_t best = is_by_weight ? w->weight : (int64_t)w->cell_count - 1,
            theirs = is_by_weight ? seen.weight : (int64_t)count - 1;
    if (w->contest->about.has_aim && theirs != best)
        return job_fail(job, GW_WRONG,
                        is_by_weight
                            ? N_("the path weighs %" PRId64 ", and the best weighs %" PRId64)
                            : N_("the path has %" PRId64 " steps, and the best has %" PRId64),
                        theirs, best);
    *w = (answer_writer){{.job = job}, w->contest, problem, w->number,
                         NULL,         cells,      count,   .weight = seen.weight};
    put_form(w, &w->contest->output);
    return true;
}

bool check_output(scanner *output, const gw_contest *contest, const gw_problem *problem,
                  size_t number) {
    answer_writer w = {{.job = output->job}, contest, problem, .number = number};
    put_answer(&w, *contest->order ? contest->order : NULL);
    if (job_failed(output->job))
        return false;
    return (!shows_any_path(contest) || w.cell_count <= 1 || adopt_path(*output, &w)) &&
           compare_tokens(output, &w.out);
}

bool check_output_ends(scanner output) {
    span token = take_token(&output);
    return !span_length(token) ||
           fail_on_token(&output, token, tr(output.job, "the end of the file"));
}

gw_status gw_contest_check(gw_context *context, const gw_contest *contest,
                           const gw_problem *problem, size_t number, const char *output,
                           size_t size, size_t *used) {
    static const char BYTE_ORDER_MARK[] = "\xef\xbb\xbf"; /* testlib skips it too */
    job job = job_begin(context);
    scanner in = {&job, output, output + MIN(*used, size), output + size};
    if (*used == 0 && size >= 3 && memcmp(output, BYTE_ORDER_MARK, 3) == 0)
        in.at += 3;
    if (problem)
        check_output(&in, contest, problem, number);
    else
        check_output_ends(in);
    *used = (size_t)(in.at - output);
    return job_end(&job);
}
