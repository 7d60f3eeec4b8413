/* Zip, Numbrix and Snake: plant a path, give every clue that it has, and take most away again. */
#include "puzzle/clues.h"
#include "puzzle/generate.h"
#include "puzzle/trail.h"

enum { WALL_PERCENT = 30 }; /* of the steps that a Zip's path does not take */

static void take_ends(gw_problem *problem, const trail *t) {
    problem->ends = GW_FIXED_ENDS;
    problem->start = t->cells[0];
    problem->goal = t->cells[t->count - 1];
}

static bool make_zip(job *job, gw_problem *problem, gw_difficulty grade, route *solution) {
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

static bool make_numbrix(job *job, gw_problem *problem, gw_difficulty grade, route *solution) {
    trail t;
    clue *clues = NEW_ARRAY(job, clue, problem->rows * problem->cols);
    if (!plant_full_trail(job, problem, &t))
        return false;
    trail_to_route(&t, solution);
    for (int i = 0; i < t.count; i++)
        clues[i] = (clue){CLUE_NUMBER, t.cells[i], i + 1, .turn = 0};
    return choose_clues(job, problem, solution, grade, clues, t.count);
}

/* Given cells go first, since a Snake is known by its counts. */
static bool make_snake(job *job, gw_problem *problem, gw_difficulty grade, route *solution) {
    trail t;
    int count = problem->rows + problem->cols;
    clue *clues = NEW_ARRAY(job, clue, problem->rows * problem->cols + count);
    if (!plant_snake(job, problem, &t) || t.count < 3)
        return false;
    take_ends(problem, &t);
    trail_to_route(&t, solution);
    for (int line = 0; line < count; line++) {
        int axis = line < problem->rows ? GW_ROW : GW_COLUMN;
        clues[line] = (clue){CLUE_COUNT, {axis, line - axis * problem->rows}, .turn = 1};
    }
    for (int i = 0; i < t.count; i++) {
        clues[t.cells[i].row].value++;
        clues[problem->rows + t.cells[i].col].value++;
        if (i > 0 && i + 1 < t.count)
            clues[count++] = (clue){CLUE_MARK, t.cells[i], MARK_VISIT, .turn = 0};
    }
    return choose_clues(job, problem, solution, grade, clues, count);
}

void generate_zip(job *job, gw_problem *problem) {
    generate_graded(job, problem, make_zip);
}

void generate_numbrix(job *job, gw_problem *problem) {
    generate_graded(job, problem, make_numbrix);
}

void generate_snake(job *job, gw_problem *problem) {
    generate_graded(job, problem, make_snake);
}
