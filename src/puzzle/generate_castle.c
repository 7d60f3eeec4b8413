#include <string.h>

#include "puzzle/generate.h"
#include "puzzle/grade.h"
#include "puzzle/plant.h"
#include "query/query.h"

enum { PROOF_BUDGET = 5000, CHANGES_PER_CELL = 2 };

static int cells_for(const planting *g, int percent) {
    return g->board.rows * g->board.cols * percent / 100;
}

/* A winding path is almost never the only one for its counts, but a staircase always is. So this
 * starts from one, and keeps each small change after which the solution is provably unique. */
static void grow_unique(planting *g, gw_problem *problem, int cells) {
    size_t size = (size_t)g->board.size;
    route known;
    if (!route_init(g->job, &g->board, &known))
        return;
    plant_path(g, GW_SHAPE_STAIRCASE);
    for (int turn = 0; turn < CHANGES_PER_CELL * g->board.size && g->cells < cells; turn++) {
        int length = g->cells;
        memcpy(g->scratch, g->leaves, size);
        for (int changes = rng_between(g->random, 1, 3), tries = 0;
             changes > 0 && tries < 16 * g->board.size; tries++)
            changes -= stir_once(g, INT32_MAX);
        if (!set_counts(g, problem) || !job_running(g->job))
            return;
        route_from_exits(&known, &g->board, g->leaves);
        if (!proves_unique(g->job, problem, &known, PROOF_BUDGET + 2 * size)) {
            memcpy(g->leaves, g->scratch, size);
            g->cells = length;
        }
    }
}

static void grow_any(planting *g, gw_shape shape, int fill) {
    if (shape == GW_SHAPE_MIXED)
        shape = (gw_shape)rng_between(g->random, GW_SHAPE_TREE, GW_SHAPE_HOLES);
    plant_path(g, shape);
    if (!fill && shape == GW_SHAPE_STAIRCASE)
        fill = rng_between(g->random, 15, 95);
    if (!fill && shape == GW_SHAPE_HOLES)
        fill = 100;
    if (fill)
        stir(g, cells_for(g, fill));
}

/* A castle has no clues to add or take away, so it is drawn until it has the grade. */
static bool make_graded(job *job, gw_problem *problem, gw_difficulty grade, route *solution,
                        const void *style) {
    (void)style;
    int fill = (int)job_option(job, GW_OPTION_FILL);
    int usual = (260 + 50 * (int)grade) * 2 /
                (problem->rows + problem->cols); /* a tenth or more then fit */
    planting g;
    if (!planting_init(job, problem, &g))
        return false;
    grow_unique(&g, problem, cells_for(&g, fill ? fill : MIN(usual, 100)));
    route_from_exits(solution, &g.board, g.leaves);
    return set_counts(&g, problem) && solution->steps > 0 &&
           is_within_grade(job, problem, solution, grade);
}

void generate_castle(job *job, gw_problem *problem) {
    if (job_option(job, GW_OPTION_GRADED)) {
        generate_graded(job, problem, make_graded, NULL);
        return;
    }
    int fill = (int)job_option(job, GW_OPTION_FILL);
    planting g;
    if (!planting_init(job, problem, &g))
        return;
    if (job_option(job, GW_OPTION_UNIQUE))
        grow_unique(&g, problem, cells_for(&g, fill ? fill : rng_between(g.random, 60, 100)));
    else
        grow_any(&g, (gw_shape)job_option(job, GW_OPTION_SHAPE), fill);
    set_counts(&g, problem);
}
