/* Zip: one path through every cell, and through the numbers in their order. */
#include "genres/table.h"
#include "puzzle/clues.h"
#include "puzzle/trail.h"
#include "text/scanner.h"

enum { WALL_PERCENT = 30 }; /* of the steps that a Zip's path does not take */

/* It runs from its first waypoint to its last. */
static bool finish(const scanner *place, gw_problem *problem) {
    const stop_list *list = &problem->waypoints;
    if (list->count < 2)
        return scan_fail(place, place->at, "a Zip needs the numbers 1 and 2 at least");
    gw_cell first = list->items[0].cell, last = list->items[list->count - 1].cell;
    if ((problem_has_start(problem) && !is_start(problem, first)) ||
        (problem_has_goal(problem) && !is_goal(problem, last)))
        return scan_fail(place, place->at,
                         "a Zip runs from 1 to its highest number, so it takes no other ends");
    problem->ends = GW_FIXED_ENDS;
    problem->start = first;
    problem->goal = last;
    return true;
}

static const char *beyond(const gw_problem *problem) {
    const stop_list *list = &problem->waypoints;
    bool fits = list->count >= 2 && is_start(problem, list->items[0].cell) &&
                is_goal(problem, list->items[list->count - 1].cell);
    return fits ? NULL : N_("ends other than the first and the last of two or more waypoints");
}

static bool make_zip(job *job, gw_problem *problem, gw_difficulty grade, route *solution,
                     const void *style) {
    (void)style;
    trail t;
    clue *clues = NEW_ARRAY(job, clue, 3 * problem->rows * problem->cols);
    if (!plant_full_trail(job, problem, &t))
        return false;
    take_ends(problem, &t);
    trail_to_route(&t, solution);
    int count = 0;
    for (int i = 0; i < t.count; i++) {
        gw_cell cell = t.cells[i];
        clues[count++] = (clue){CLUE_WAYPOINT, cell, .turn = i > 0 && i + 1 < t.count ? 0 : KEPT};
        for (int direction = RIGHT; direction <= DOWN; direction++) {
            int place = trail_place(&t, cell_towards(cell, direction));
            if (place && abs(place - (i + 1)) > 1 &&
                rng_percent(&job->context->random, WALL_PERCENT))
                clues[count++] = (clue){CLUE_MARK, cell,
                                        (int)step_mark(GW_WALL, cell, direction).bits, .turn = 0};
        }
    }
    return choose_clues(job, problem, solution, grade, clues, count);
}

static void generate(job *job, gw_problem *problem) {
    generate_graded(job, problem, make_zip, NULL);
}

const genre ZIP_GENRE = {
    .about = {.name = "zip",
              .title = N_("Zip"),
              .goal = N_("Draw one path through every cell, and through the numbers in order."),
              .clues = "order wall block",
              .blank = "size 6 6\nsteps all\nstart any\ngoal any\n",
              .sides = {6, 7, 8, 10, 12}},
    .in_titles = {"zip"},
    .ends = GW_FREE_ENDS,
    .all_cells = true,
    .in_map = MAP_HAS_WAYPOINTS,
    .finish = finish,
    .beyond = beyond,
    .least_side = 3,
    .generate = generate,
};
