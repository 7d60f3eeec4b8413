#include "render/figure.h"

static int32_t *place_labels(job *job, const gw_problem *problem, const stop_list *list,
                             int32_t *labels) {
    if (list->count && !labels)
        labels = NEW_ARRAY(job, int32_t, problem->rows * problem->cols);
    for (size_t i = 0; labels && i < list->count; i++)
        labels[list->items[i].cell.row * problem->cols + list->items[i].cell.col] =
            list->items[i].number;
    return labels;
}

static int32_t *place_symbols(job *job, const gw_problem *problem) {
    size_t count = problem->symbols.count;
    int32_t *places = count ? NEW_ARRAY(job, int32_t, problem->rows * problem->cols) : NULL;
    for (size_t i = 0; places && i < count; i++) {
        gw_cell cell = problem->symbols.items[i].cell;
        places[cell.row * problem->cols + cell.col] = (int32_t)i + 1;
    }
    return places;
}

/* A solved Numbrix shows every number. */
static void number_path(figure *figure, const gw_path *path) {
    for (size_t i = 0; i <= path->steps; i++)
        figure->numbers[path->cells[i].row * figure->problem->cols + path->cells[i].col] =
            (int32_t)i + 1;
}

bool figure_init(job *job, const gw_problem *problem, const gw_path *path, figure *figure) {
    if (problem_is_vast(problem))
        return job_fail(job, GW_BAD_ARGUMENT, "to be drawn, %s", size_limit_text(job, false));
    *figure = (struct figure){problem, NEW_ARRAY(job, uint8_t, problem->rows * problem->cols),
                              .is_solved = path != NULL};
    figure->symbols = place_symbols(job, problem);
    figure->numbers = place_labels(job, problem, &problem->waypoints, NULL);
    figure->numbers = place_labels(job, problem, &problem->numbers, figure->numbers);
    figure->steps = place_labels(job, problem, &problem->steps_shown, NULL);
    if (job_failed(job) || (path && !verify_path(job, problem, path)))
        return false;
    if (path && figure->numbers && problem->genre && problem->genre->in_map == MAP_HAS_NUMBERS)
        number_path(figure, path);
    for (size_t step = 0; path && step < path->steps; step++) {
        gw_cell from = path->cells[step], to = path->cells[step + 1];
        int direction = direction_between(from, to) & 3; /* verified, so never -1 */
        figure->path_sides[from.row * problem->cols + from.col] |= (uint8_t)(1U << direction);
        figure->path_sides[to.row * problem->cols + to.col] |= (uint8_t)(1U << opposite(direction));
    }
    return true;
}
