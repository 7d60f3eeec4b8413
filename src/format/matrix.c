#include "format/matrix.h"

#include <inttypes.h>
#include <string.h>

#include "base/buffer.h"
#include "base/vector.h"
#include "format/limits.h"

/* The marks of problem 980. In 63, a 1 is an obstacle and the others do not occur. */
enum { OBSTACLE = -1, EMPTY = 0, START = 1, GOAL = 2 };

typedef struct matrix {
    ints values;
    int64_t rows, cols;
    const char *ends[GOAL + 1][2]; /* by mark: where it first stands, and a second time */
    const char *first_of_980;      /* the first -1 or 2 */
} matrix;

static bool take(scanner *in, const char *text) {
    if (!scan_more(in) || !span_starts_with(rest_of(*in), text))
        return false;
    in->at += strlen(text);
    return true;
}

/* Returns the variable's name, which may be empty. */
static span skip_label(scanner *in) {
    if (take(in, "input") || take(in, "输入"))
        take(in, ":");
    scanner ahead = *in;
    scan_more(&ahead);
    span name = {ahead.at, ahead.at};
    while (name.end < in->end && (is_letter(*name.end) || *name.end == '_'))
        name.end++;
    ahead.at = name.end;
    if (!take(&ahead, "="))
        return (span){in->at, in->at};
    *in = ahead;
    return name;
}

bool starts_matrix(scanner in) {
    skip_label(&in);
    bool opens = take(&in, "[");
    return opens && take(&in, "[");
}

static bool read_value(scanner *in, matrix *m) {
    span word = {in->at, in->at + strcspn(in->at, " \n,;[]")};
    int64_t value = 0;
    if (!span_length(word) && in->at < in->end)
        word.end++;
    if (!parse_number(in, word, "a cell of LeetCode 63 or 980", OBSTACLE, GOAL, &value))
        return false;
    if (value >= START && !m->ends[value][1])
        m->ends[value][m->ends[value][0] != NULL] = in->at;
    if ((value == OBSTACLE || value == GOAL) && !m->first_of_980)
        m->first_of_980 = in->at;
    in->at = word.end;
    return m->values.count > GW_MAX_CELLS || ints_push(in->job, &m->values, (int)value);
}

static bool read_row(scanner *in, matrix *m) {
    const char *place = in->at - 1;
    int64_t cols = 0;
    for (; !take(in, "]"); cols++) {
        if (!scan_more(in))
            return scan_fail(in, in->at, "expected the ] that closes row %" PRId64, m->rows);
        if (!read_value(in, m))
            return false;
    }
    if (cols == 0)
        return scan_fail(in, place, "row %" PRId64 " is empty", m->rows);
    if (m->rows > 0 && cols != m->cols)
        return scan_fail(in, place, "row %" PRId64 " has %" PRId64 " cell%s and needs %" PRId64,
                         m->rows, cols, plural(cols), m->cols);
    m->cols = cols;
    m->rows++;
    return true;
}

static bool check_marks(const scanner *in, const char *place, span name, const matrix *m) {
    if (!m->first_of_980)
        return true;
    if (span_is(name, "obstacleGrid"))
        return scan_fail(in, m->first_of_980, "an obstacleGrid (LeetCode 63) holds only 0 and 1");
    for (int mark = START; mark <= GOAL; mark++)
        if (!m->ends[mark][0] || m->ends[mark][1])
            return scan_fail(in, m->ends[mark][1] ? m->ends[mark][1] : place,
                             "a matrix with -1 or 2 (LeetCode 980) needs exactly one %d, the %s",
                             mark, tr(in->job, mark == START ? N_("start") : N_("goal")));
    return true;
}

static void fill_problem(job *job, const matrix *m, gw_problem *problem) {
    problem->all_cells = m->first_of_980;
    for (int i = 0; i < m->values.count; i++) {
        gw_cell cell = {i / problem->cols, i % problem->cols};
        int value = m->values.items[i];
        if (value == OBSTACLE || (value != EMPTY && !m->first_of_980))
            problem_add_mark(job, problem, (mark){cell, MARK_BLOCK});
        else if (value != EMPTY)
            *(value == START ? &problem->start : &problem->goal) = cell;
    }
    job_note(job, m->first_of_980
                      ? N_("read as LeetCode 980: from 1 to 2 through every 0")
                      : N_("read as LeetCode 63: right and down, and 1 is an obstacle"));
}

gw_problem *read_matrix(scanner *in) {
    span name = skip_label(in);
    matrix m = {0};
    take(in, "[");
    const char *place = in->at - 1;
    while (take(in, "["))
        if (!read_row(in, &m))
            return NULL;
    if (!take(in, "]"))
        scan_fail(in, in->at, "expected [ or ], found %s", quote(in->job, peek_word(in)).text);
    else if (check_marks(in, place, name, &m) && !starts_matrix(*in))
        scan_end(in, "the matrix");
    gw_problem *problem =
        job_failed(in->job) ? NULL : sized_problem(in, place, m.rows, m.cols, false);
    if (problem) {
        problem->monotone = !m.first_of_980;
        fill_problem(in->job, &m, problem);
    }
    return problem;
}
