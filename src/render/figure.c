#include "render/figure.h"

bool figure_init(job *job, const gw_problem *problem, const gw_path *path, figure *figure) {
    if (problem_is_vast(problem))
        return job_fail(job, GW_BAD_ARGUMENT, "to be drawn, %s", size_limit_text(false));
    *figure = (struct figure){problem, NEW_ARRAY(job, uint8_t, problem->rows * problem->cols)};
    if (!figure->path_sides || (path && !verify_path(job, problem, path)))
        return false;
    for (size_t step = 0; path && step < path->steps; step++) {
        gw_cell from = path->cells[step], to = path->cells[step + 1];
        int direction = direction_between(from, to) & 3; /* verified, so never -1 */
        figure->path_sides[from.row * problem->cols + from.col] |= (uint8_t)(1U << direction);
        figure->path_sides[to.row * problem->cols + to.col] |= (uint8_t)(1U << opposite(direction));
    }
    return true;
}
