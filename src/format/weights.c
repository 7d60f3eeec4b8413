#include "format/weights.h"

#include <inttypes.h>

#include "rules/syntax.h"

static bool could_be_packed(const table *t) {
    scanner rest = t->text;
    if (t->cols > 1 || t->rows == 1)
        return false;
    size_t length = span_length(peek_word(&rest));
    while (scan_more(&rest))
        if (span_length(peek_word(&rest)) != length || !span_is_number(scan_word(&rest)))
            return false;
    return length > 1;
}

/* Its cells are always words: 12 is one weight, even in a single column. */
bool measure_weights(scanner text, bool has_size, table *t) {
    table_hints hints = {.has_numbers = true, .has_no_size = has_size, .is_never_packed = true};
    return measure_table(&text, hints, t) && scan_end(&text, "the matrix") &&
           (has_size || !could_be_packed(t) ||
            scan_fail(&t->text, peek_word(&t->text).begin,
                      "each of these rows could be one weight, or a weight for each digit; put "
                      "spaces between the weights, or a size line above"));
}

typedef struct weights_reader {
    gw_problem *problem;
    int64_t cells;
} weights_reader;

static bool read_weight(void *user, const scanner *in, span text, gw_cell cell) {
    weights_reader *r = user;
    int64_t weight = 0;
    r->cells++;
    if (span_length(text) == 1 && *text.begin == '#')
        return problem_add_mark(in->job, r->problem, (mark){cell, MARK_BLOCK});
    if (!parse_cell_number(in, text, "a weight", -GW_MAX_WEIGHT, GW_MAX_WEIGHT, &weight))
        return false;
    r->problem->visit_weights[cell.row * r->problem->cols + cell.col] += weight;
    return problem_admit_weight(r->problem, weight, 1) ||
           scan_fail(in, text.begin, HEAVY_WEIGHTS_TEXT);
}

bool read_weights(const table *t, gw_problem *problem) {
    weights_reader r = {problem, 0};
    if (t->rows != problem->rows || t->cols != problem->cols)
        return scan_fail(&t->text, peek_word(&t->text).begin,
                         "the weights are %" PRId64 "x%" PRId64 ", and the board is %dx%d", t->rows,
                         t->cols, problem->rows, problem->cols);
    if (!require_room_for_facts(&t->text, problem) ||
        !problem_visit_weights(t->text.job, problem) || !read_table(t, read_weight, &r))
        return false;
    problem->has_weights = true;
    if (r.cells < t->rows * t->cols)
        job_note(t->text.job, "read each dot or blank among the weights as 0");
    return true;
}

bool guess_moves(const table *t, matrix_setting setting, gw_problem *problem) {
    if (setting.has_moves || problem->ends == GW_LOOP) {
        job_note(t->text.job, "read the matrix as weights");
        return true;
    }
    if (!check_name_of_matrix(t, setting))
        return false;
    problem->monotone = true;
    job_note(t->text.job, "read as LeetCode 64: right and down, and the numbers are weights");
    return true;
}
