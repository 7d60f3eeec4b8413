/* Numbrix: one path through every cell. A number says which cell of the path it is. */
#include "genres/table.h"
#include "puzzle/clues.h"
#include "puzzle/trail.h"

static bool make_numbrix(job *job, gw_problem *problem, gw_difficulty grade, route *solution,
                         const void *style) {
    (void)style;
    trail t;
    clue *clues = NEW_ARRAY(job, clue, problem->rows * problem->cols);
    if (!plant_full_trail(job, problem, &t))
        return false;
    trail_to_route(&t, solution);
    for (int i = 0; i < t.count; i++)
        clues[i] = (clue){CLUE_NUMBER, t.cells[i], i + 1, .turn = 0};
    return choose_clues(job, problem, solution, grade, clues, t.count);
}

static void generate(job *job, gw_problem *problem) {
    generate_graded(job, problem, make_numbrix, NULL);
}

const genre NUMBRIX_GENRE = {
    .about = {.name = "numbrix",
              .title = N_("Numbrix"),
              .goal = N_(
                  "Draw one path through every cell. A number says which cell of the path it is."),
              .clues = "number block",
              .blank = "genre numbrix\nsize 6 6\n",
              .sides = {6, 7, 8, 9, 10}},
    .in_titles = {"numbrix"},
    .ends = GW_FREE_ENDS,
    .all_cells = true,
    .in_map = MAP_HAS_NUMBERS,
    .least_side = 3,
    .generate = generate,
};
