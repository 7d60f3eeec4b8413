#include "puzzle/grade.h"

#include "puzzle/deduce.h"
#include "query/query.h"

enum { MOST_TRIES = 2000, PROOF_PER_CELL = 2000 /* assignments */ };

/* Trials take longest when they fail, so the solver first weeds out what has a second solution.
 * It also sees one that differs only in its direction, which notes do not record. */
bool is_within_grade(job *job, const gw_problem *problem, const route *solution,
                     gw_difficulty grade) {
    struct job scope = job_nested(job);
    deducer d;
    uint64_t budget = PROOF_PER_CELL * (uint64_t)problem->rows * (uint64_t)problem->cols;
    bool ready = deducer_init(&scope, problem, solution, &d);
    bool solved = ready && deduce_all(&d, MIN(grade, GW_TRICKY));
    if (ready && (solved ? d.notes.free_ends == 2 : grade == GW_HARD))
        solved = proves_unique(&scope, problem, solution, budget) && deduce_all(&d, grade);
    return job_end(&scope) == GW_OK && solved;
}

void generate_graded(job *job, gw_problem *problem, puzzle_fn *make, const void *style) {
    gw_difficulty grade = (gw_difficulty)job_option(job, GW_OPTION_DIFFICULTY);
    route solution = {.moves = NEW_ARRAY(job, char, problem->rows * problem->cols)};
    bool done = false;
    for (int tries = 0; tries < MOST_TRIES && !done && job_running(job); tries++) {
        struct job scope = job_nested(job);
        gw_problem *made = problem_copy(&scope, problem);
        done = made && make(&scope, made, grade, &solution, style) &&
               (grade == GW_EASY || !is_within_grade(&scope, made, &solution, grade - 1));
        if (done) {
            gw_problem empty = *problem;
            *problem = *made;
            *made = empty;
        }
        gw_problem_free(made);
        job_end(&scope);
    }
    if (!done)
        job_fail(job, GW_BAD_ARGUMENT,
                 "found no puzzle of this difficulty on a board of this size");
}
