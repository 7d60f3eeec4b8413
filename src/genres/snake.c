/* Snake: a path that touches itself nowhere, with counts of its cells. */
#include "genres/link_codes.h"
#include "genres/table.h"
#include "model/facts.h"
#include "puzzle/clues.h"
#include "puzzle/trail.h"

/* Black circles are its ends, and white ones are other cells of it. */
static bool take_circle(const scanner *in, gw_problem *problem, gw_cell cell, symbol_kind kind) {
    if (kind == WHITE_PEARL)
        return problem_add_mark(in->job, problem, (mark){cell, MARK_VISIT});
    if (problem->ends == GW_FIXED_ENDS)
        return scan_fail(in, in->at - 1, "this is a third black circle, and a snake has two ends");
    *(problem_has_start(problem) ? &problem->goal : &problem->start) = cell;
    problem->ends = problem_has_start(problem) ? GW_FIXED_ENDS : GW_FREE_GOAL;
    return true;
}

/* A cell that is no end either turns or goes straight. */
static bool keep_ends_off_circles(job *job, gw_problem *problem) {
    mark mark;
    for (size_t cursor = 0;
         problem->ends != GW_FIXED_ENDS && problem_next_mark(problem, &cursor, &mark);)
        if (problem_add_fact(job, problem, fact_at(GW_FACT_TURN, mark.cell)) &&
            problem_add_fact(job, problem, fact_at(GW_FACT_STRAIGHT, mark.cell)))
            problem_end_among(job, problem, (range){1, 1});
    return !job_failed(job);
}

/* Columns, then rows: hexadecimal, two digits after a minus, and g to z for runs of no count. */
static bool read_counts(scanner *in, gw_problem *problem) {
    for (int line = 0; line < problem->cols + problem->rows; line++) {
        if (take_character(in, '.')) /* a question mark */
            continue;
        bool wide = take_character(in, '-');
        int count = wide ? take_hexadecimal(in, 2) : take_digit(in, 36);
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
    return read_circles(in, problem, take_circle) && keep_ends_off_circles(in->job, problem) &&
           read_counts(in, problem);
}

static void write_link(buffer *out, const gw_problem *problem) {
    uint8_t *kinds = NEW_ARRAY(out->job, uint8_t, squares_of(problem) + 2);
    for (int index = 0; kinds && index < squares_of(problem); index++) {
        gw_cell cell = square_at(problem, index);
        kinds[index] = is_start(problem, cell) || is_goal(problem, cell) ? BLACK_PEARL
                       : problem_marks(problem, cell) & MARK_VISIT       ? WHITE_PEARL
                                                                         : 0;
    }
    if (kinds)
        write_circles(out, problem, kinds);
    int gap = 0;
    for (int line = 0; line < problem->cols + problem->rows; line++) {
        int count = line < problem->cols ? problem_clue(problem, GW_COLUMN, line)
                                         : problem_clue(problem, GW_ROW, line - problem->cols);
        if (count != GW_NO_CLUE) {
            put_gap(out, gap, 16);
            buffer_printf(out, "%s%x", count > 0xf ? "-" : "", (unsigned)count);
        }
        gap = count == GW_NO_CLUE ? gap + 1 : 0;
    }
    put_gap(out, gap, 16);
}

/* Given cells go first, since a Snake is known by its counts. */
static bool make_snake(job *job, gw_problem *problem, gw_difficulty grade, route *solution,
                       const void *style) {
    (void)style;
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
    generate_graded(job, problem, make_snake, NULL);
}

const genre SNAKE_GENRE = {
    .about = {.name = "snake",
              .title = N_("Snake"),
              .goal =
                  N_("Draw a snake that touches itself nowhere, not even at a corner. The numbers "
                     "count its cells."),
              .clues = "start goal visit block rows",
              .blank = "genre snake\nsize 7 7\nstart 0 0\ngoal 6 6\n",
              .sides = {6, 7, 8, 10, 12}},
    .in_titles = {"snake", "蛇"},
    .ends = GW_FREE_ENDS,
    .apart = GW_APART_CORNERS,
    .link_names = {"snake"},
    .read_link = read_link,
    .write_link = write_link,
    .least_side = 4,
    .generate = generate,
};
