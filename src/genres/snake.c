/* Snake: a path that touches itself nowhere, with counts of its cells. */
#include "genres/link_codes.h"
#include "genres/table.h"
#include "puzzle/clues.h"
#include "puzzle/trail.h"

enum { WHITE_CIRCLE = 1, BLACK_CIRCLE = 2 }; /* a snake's body and its ends */

/* Three cells a character, in base 3. */
static bool read_circles(scanner *in, gw_problem *problem) {
    const char *white = NULL;
    for (int index = 0, digits = 0; index < problem->rows * problem->cols; index++) {
        digits = index % 3 ? digits % 9 * 3 : take_digit(in, 27);
        gw_cell cell = cell_at(problem, index);
        if (digits < 0)
            return false;
        if (digits / 9 == WHITE_CIRCLE) {
            white = in->at - 1;
            problem_add_mark(in->job, problem, (mark){cell, MARK_VISIT});
        } else if (digits / 9 == BLACK_CIRCLE) {
            if (problem->ends == GW_FIXED_ENDS)
                return scan_fail(in, in->at - 1,
                                 "this is a third black circle, and a snake has two ends");
            *(problem_has_start(problem) ? &problem->goal : &problem->start) = cell;
            problem->ends = problem_has_start(problem) ? GW_FIXED_ENDS : GW_FREE_GOAL;
        }
    }
    return !white || problem->ends == GW_FIXED_ENDS ||
           scan_fail(in, white,
                     "a white circle is a cell that must not be an end, which gridwalk can state "
                     "only when both ends are given");
}

/* Columns, then rows: hexadecimal, two digits after a minus, and g to z for runs of no count. */
static bool read_counts(scanner *in, gw_problem *problem) {
    for (int line = 0; line < problem->cols + problem->rows; line++) {
        if (in->at < in->end && *in->at == '.') { /* a question mark */
            in->at++;
            continue;
        }
        bool wide = in->at < in->end && *in->at == '-';
        in->at += wide;
        int count = take_digit(in, wide ? 16 : 36);
        if (wide && count >= 0)
            count = 16 * count + take_digit(in, 16);
        if (job_failed(in->job))
            return false;
        if (!wide && count >= 16)
            line += count - 16;
        else if (line < problem->cols)
            problem_set_clue(in->job, problem, GW_COLUMN, line, count);
        else
            problem_set_clue(in->job, problem, GW_ROW, line - problem->cols, count);
    }
    return !job_failed(in->job);
}

static bool read_link(scanner *in, gw_problem *problem) {
    return read_circles(in, problem) && read_counts(in, problem);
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

static void generate(job *job, gw_problem *problem) {
    generate_graded(job, problem, make_snake);
}

const genre SNAKE_GENRE = {
    .about = {"snake",
              N_("Snake"),
              N_("Draw a snake that touches itself nowhere, not even at a corner. The numbers "
                 "count its cells."),
              "start goal visit block rows",
              "genre snake\nsize 7 7\nstart 0 0\ngoal 6 6\n",
              {6, 7, 8, 10, 12}},
    .in_titles = {"snake", "蛇"},
    .ends = GW_FREE_ENDS,
    .apart = GW_APART_CORNERS,
    .link_names = {"snake"},
    .read_link = read_link,
    .least_side = 4,
    .generate = generate,
};
