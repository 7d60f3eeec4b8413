/* N, then N column counts, then N row counts. */
#include <stdio.h>

#include "format/formats.h"
#include "format/limits.h"
#include "model/names.h"
#include "rules/mark_lines.h"

static bool read_counts(scanner *in, gw_problem *problem, int axis) {
    for (int32_t line = 0; line < problem->rows; line++) {
        char what[80];
        int32_t cells = 0;
        snprintf(what, sizeof what, tr(in->job, "%s count %d of %d"), axis_name(in->job, axis),
                 line + 1, problem->rows);
        if (!scan_int(in, what, 0, INT32_MAX, &cells) ||
            !problem_set_clue(in->job, problem, axis, line, cells))
            return false;
    }
    return true;
}

gw_problem *read_castle(scanner *in) {
    const char *place = in->at;
    int64_t side = 0;
    if (!scan_number(in, "the castle's size", 0, INT64_MAX, &side))
        return NULL;
    gw_problem *problem = sized_problem(in, place, side, side, false);
    if (problem && read_counts(in, problem, GW_COLUMN) && read_counts(in, problem, GW_ROW))
        read_player_marks(in, problem, "the castle's counts");
    return problem;
}

const char *write_castle(buffer *out, const gw_problem *problem) {
    const char *lost = feature_beyond(problem, FEATURE_COUNTS);
    if (lost || problem->rows != problem->cols)
        return lost ? lost : N_("a board that is not square");
    buffer_printf(out, "%d\n", problem->rows);
    for (int axis = GW_COLUMN; axis >= GW_ROW; axis--)
        for (int32_t line = 0; line < problem->rows; line++)
            buffer_printf(out, "%d%c", problem_clue(problem, axis, line),
                          line + 1 < problem->rows ? ' ' : '\n');
    return NULL;
}
