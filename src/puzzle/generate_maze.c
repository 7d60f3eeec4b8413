/* Draws mazes until one has the wanted answer. Its length always has the right parity. */
#include "compile/compile.h"
#include "puzzle/generate.h"
#include "query/query.h"

static const double SEARCH_EFFORT = 6e6;
enum { MOST_WALLS_PERCENT = 30 };
/* The share of NO cases that should need a search, and how many mazes and cells to draw for one. */
enum { CHOOSY_PERCENT = 70, CHOOSY_DRAWS = 200, CHOOSY_CELLS = 20000 };

static gw_cell random_cell(rng *random, const gw_problem *problem) {
    int index = rng_below(random, problem->rows * problem->cols);
    return (gw_cell){index / problem->cols, index % problem->cols};
}

static void draw_walls(job *job, gw_problem *problem) {
    rng *random = &job->context->random;
    int percent = rng_between(random, 0, MOST_WALLS_PERCENT);
    problem->start = random_cell(random, problem);
    do
        problem->goal = random_cell(random, problem);
    while (same_cell(problem->start, problem->goal));
    for (gw_cell at = {0, 0}; at.row < problem->rows; at.row++) {
        for (at.col = 0; at.col < problem->cols; at.col++) {
            problem_remove_mark(problem, (mark){at, MARK_BLOCK});
            if (rng_percent(random, percent) && !same_cell(at, problem->start) &&
                !same_cell(at, problem->goal))
                problem_add_mark(job, problem, (mark){at, MARK_BLOCK});
        }
    }
}

/* The lengths that the cheap proofs leave open. False if the door cannot be reached. */
static bool open_lengths(job *job, gw_problem *problem, int *least, int *most) {
    struct job scope = job_nested(job);
    instance instance;
    problem->min_steps = 0;
    problem->max_steps = ANY_STEPS;
    bool reachable = compile(&scope, problem, &instance);
    if (reachable) {
        *least = instance.board.min_steps;
        *most = instance.board.max_steps;
    }
    job_take_none(&scope);
    job_end(&scope);
    return reachable;
}

static int has_path_of(job *job, gw_problem *problem, int steps) {
    problem->min_steps = problem->max_steps = steps;
    return find_some_paths(job, problem, SEARCH_EFFORT, 1, NULL);
}

void generate_maze(job *job, gw_problem *problem) {
    rng *random = &job->context->random;
    if (problem->rows * problem->cols < 2) {
        job_fail(job, GW_BAD_ARGUMENT, "a maze needs at least two cells");
        return;
    }
    bool wants_path = rng_percent(random, (int)job_option(job, GW_OPTION_YES_SHARE));
    /* Most NO cases should need a search. The others ask for just more steps than there is room. */
    int choosy = rng_percent(random, CHOOSY_PERCENT)
                     ? MIN(CHOOSY_CELLS / (problem->rows * problem->cols), CHOOSY_DRAWS)
                     : 0;
    for (int least = 0, most = 0; job_running(job);) {
        draw_walls(job, problem);
        if (!open_lengths(job, problem, &least, &most))
            continue;
        int steps = least + 2 * rng_between(random, 0, (most - least) / 2);
        if (!wants_path && choosy-- <= 0)
            steps = most + 2;
        if (has_path_of(job, problem, steps) == wants_path)
            return;
    }
}
