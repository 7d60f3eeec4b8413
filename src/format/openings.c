#include "format/openings.h"

#include <inttypes.h>

void add_opening(openings *gaps, const picture *picture, gw_cell cell) {
    if ((picture->has_start && same_cell(cell, picture->problem->start)) ||
        (picture->has_goal && same_cell(cell, picture->problem->goal)))
        return;
    if (gaps->count < 2)
        gaps->first[gaps->count] = cell;
    gaps->count++;
}

bool find_openings(const picture *picture, openings *gaps) {
    const gw_problem *problem = picture->problem;
    int32_t bottom = problem->rows - 1, right = problem->cols - 1;
    if (MIN(bottom, right) < 2)
        return false;
    for (gw_cell at = {0, 0}; at.row <= bottom; at.row++) {
        bool is_side = at.row > 0 && at.row < bottom;
        for (at.col = 0; at.col <= right; at.col += is_side ? right : 1) {
            if (problem_marks(problem, at) & MARK_BLOCK)
                continue;
            if (!is_side && at.col % right == 0)
                return false; /* a free corner */
            add_opening(gaps, picture, at);
        }
    }
    return gaps->count <= (bottom + right) / 2; /* a quarter of the border */
}

bool place_ends_at(const scanner *map, picture *picture, const openings *gaps) {
    const char *place = peek_word(map).begin;
    const gw_cell *next = gaps->first;
    if (gaps->count != !picture->has_start + !picture->has_goal)
        return scan_fail(map, place,
                         "this maze's border has %" PRId64
                         " gap%s, which leaves its ends unclear; mark them with S and G",
                         gaps->count, plural(gaps->count));
    job_note(map->job, "took the gaps in the border for the ends");
    return (picture->has_start || place_end(map, place, picture, false, *next++)) &&
           (picture->has_goal || place_end(map, place, picture, true, *next));
}
