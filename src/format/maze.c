/* N M T, then N rows of M marks. `0 0 0` ends the list. */
#include <inttypes.h>

#include "format/formats.h"
#include "format/limits.h"
#include "format/picture.h"
#include "format/table.h"

static bool expect_row(scanner *in, int32_t row, int64_t rows) {
    return (scan_more(in) && !is_digit(*in->at)) ||
           scan_fail(in, in->at,
                     "expected row %d (of rows 0 to %d), made of the marks . X S D, found %s", row,
                     (int)rows - 1, quote(in->job, peek_word(in)).text);
}

gw_problem *read_maze(scanner *in) {
    const char *place = in->at;
    int64_t rows = 0, cols = 0, steps = 0;
    if (!scan_number(in, "the number of rows N", 0, INT64_MAX, &rows) ||
        !scan_number(in, "the number of columns M", 0, INT64_MAX, &cols) ||
        !scan_number(in, "the number of steps T", 0, INT64_MAX - 1, &steps))
        return NULL;
    if (rows == 0 || cols == 0) {
        if (rows || cols || steps)
            scan_fail(in, place, "a maze needs at least one row and one column");
        scan_end(in, "the closing 0 0 0");
        return NULL;
    }
    picture map = {.problem = sized_problem(in, place, rows, cols, false)};
    if (!map.problem)
        return NULL;
    map.problem->min_steps = map.problem->max_steps = steps;
    for (int32_t row = 0; row < rows; row++)
        if (!expect_row(in, row, rows) ||
            !read_packed_row(in, row, (int32_t)cols, read_picture_mark, &map))
            return map.problem;
    if (scan_more(in) && is_picture_mark(in->at))
        scan_fail(in, in->at, "the maze has more than the %" PRId64 " rows that it states", rows);
    if (!map.has_start || !map.has_goal)
        scan_fail(in, place,
                  map.has_start ? N_("this maze has no door D") : N_("this maze has no start S"));
    return map.problem;
}

const char *write_maze(buffer *out, const gw_problem *problem) {
    const char *lost = feature_beyond(problem, FEATURE_STEPS | FEATURE_OTHER_ENDS | FEATURE_BLOCKS);
    if (lost)
        return lost;
    if (!problem->all_cells && problem->min_steps != problem->max_steps)
        return N_("a path without an exact number of steps");
    if (same_cell(problem->start, problem->goal))
        return N_("a start that is also the goal");
    if ((problem_marks(problem, problem->start) | problem_marks(problem, problem->goal)) &
        MARK_BLOCK)
        return N_("a blocked start or goal");
    buffer_printf(out, "%d %d %" PRId64 "\n", problem->rows, problem->cols,
                  problem->all_cells ? problem_free_cells(problem) - 1 : problem->min_steps);
    write_picture(out, problem, 'X', 'D');
    return NULL;
}
