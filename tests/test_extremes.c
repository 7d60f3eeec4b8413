/* Longest and shortest paths, and mazes of corridors, on boards too large for the brute force. The
 * straight sweeps, which share no code with these methods, say which lengths exist. */
#include "compile/compile.h"
#include "model/path.h"
#include "support/alone.h"

static gw_problem *random_maze(gw_context *context, int rows, int cols, int walls, uint64_t *seed) {
    gw_problem *problem = NULL;
    assert_ok(gw_problem_new(context, rows, cols, GW_ORTHOGONAL, &problem));
    for (gw_cell cell = {0, 0}; cell.row < rows; cell.row++)
        for (cell.col = 0; cell.col < cols; cell.col++)
            if (chance(seed, walls) && cell.row + cell.col > 3 &&
                cell.row + cell.col < rows + cols - 5)
                assert_ok(gw_add_cell_rule(context, problem, GW_BLOCK, cell));
    return problem;
}

static gw_problem *random_problem(gw_context *context, uint64_t *seed) {
    int rows = 6 + pick(seed, 3), cols = 8 + pick(seed, 8);
    gw_problem *problem = random_maze(context, rows, cols, pick(seed, 22), seed);
    gw_cell cells[8];
    for (size_t i = 0; i < LENGTH(cells); i++)
        cells[i] = (gw_cell){pick(seed, rows), pick(seed, cols - 1)};
    assert_ok(gw_set_ends(context, problem, cells[0], cells[1]));
    assert_ok(gw_set_end_rule(context, problem,
                              chance(seed, 50) ? GW_FIXED_ENDS : (gw_ends)pick(seed, 5)));
    for (int i = 2, stops = chance(seed, 50) * pick(seed, 8); i <= stops; i++)
        assert_ok(chance(seed, 80) ? gw_add_cell_rule(context, problem, GW_VISIT, cells[i])
                                   : gw_add_step_rule(context, problem, GW_LINK, cells[i],
                                                      cell_towards(cells[i], RIGHT)));
    return problem;
}

static void count_by_length(job *job, const engine *engine, const instance *instance,
                            histogram *counts) {
    const board *board = &instance->board;
    assert_true(histogram_init(job, counts, (count_request){.by_length = true}, board->min_steps,
                               board->max_steps, board_length_stride(board)));
    assert_true(engine->run(job, instance, &(request){ASK_COUNT, .counts = counts}, UNBOUNDED,
                            &(void *){NULL}));
}

/* Sets the shortest and the longest length that exists, or leaves them. */
static void find_extremes(job *job, const instance *instance, int extremes[2]) {
    histogram straight, by_graph;
    count_by_length(job, &SPARSE_ENGINE, instance, &straight);
    count_by_length(job, &GRAPH_ENGINE, instance, &by_graph);
    for (size_t i = 0; i < straight.size; i++) {
        assert_int_equal(mpz_cmp(straight.entries[i].ways, by_graph.entries[i].ways), 0);
        if (mpz_sgn(straight.entries[i].ways)) {
            extremes[1] = (int)straight.entries[i].steps;
            extremes[0] = extremes[0] ? extremes[0] : extremes[1];
        }
    }
    histogram_clear(&straight);
    histogram_clear(&by_graph);
}

static void each_method_reaches_the_extremes(void **state) {
    static const struct {
        const engine *engine;
        aim aim;
    } METHODS[] = {{&SQUEEZE_ENGINE, MAXIMISE},
                   {&SQUEEZE_ENGINE, MINIMISE},
                   {&TOUR_ENGINE, MINIMISE},
                   {&GRAPH_ENGINE, MAXIMISE},
                   {&SPARSE_ENGINE, MINIMISE}};
    uint64_t seed = fresh_seed(21);
    int settled[LENGTH(METHODS)] = {0}, solvable = 0;
    while (solvable < rounds(60)) {
        gw_problem *problem = random_problem(*state, &seed);
        gw_path *known = NULL;
        gw_solve(*state, problem, NULL, &known);
        job job = job_begin(*state);
        instance instance;
        int extremes[2] = {0, 0};
        if (compile(&job, problem, &instance) && instance.form == AS_BOARD) {
            find_extremes(&job, &instance, extremes);
            assert_int_equal(extremes[0] > 0, known != NULL);
        }
        solvable += extremes[0] > 0;
        for (size_t i = 0; i < LENGTH(METHODS) && extremes[0] && known; i++) {
            incumbent incumbent;
            assert_true(
                incumbent_init(&job, &instance.board, &PATH_LENGTH, METHODS[i].aim, &incumbent));
            settled[i] += settles_alone(&job, METHODS[i].engine, &instance,
                                        &(route){known->cells[0], known->moves, (int)known->steps},
                                        extremes[incumbent.aim == MAXIMISE], &incumbent);
            gw_path *best = must(path_new(&job, incumbent.best.first, incumbent.best.moves,
                                          (size_t)incumbent.best.steps));
            assert_true(verify_path(&job, problem, best));
            gw_path_free(best);
        }
        job_end(&job);
        gw_path_free(known);
        gw_problem_free(problem);
    }
    for (size_t i = 0; i < LENGTH(METHODS); i++)
        assert_in_range(settled[i], solvable * 3 / 4, solvable);
}

static int64_t optimum(gw_context *context, const gw_problem *problem, gw_aim aim) {
    gw_path *path = NULL;
    int64_t bound = 0;
    assert_ok(gw_optimise(context, problem, aim, &path, &bound));
    assert_int_equal(gw_path_steps(path), bound);
    gw_path_free(path);
    return bound;
}

static gw_status solve_within(gw_context *context, gw_problem *problem, int64_t least,
                              int64_t most) {
    gw_path *path = NULL;
    assert_ok(gw_set_steps(context, problem, least, most));
    gw_status status = gw_solve(context, problem, NULL, &path);
    gw_path_free(path);
    assert_ok(gw_set_steps(context, problem, 0, INT64_MAX));
    return status;
}

static void plain_solving_settles_lengths_at_the_extremes(void **state) {
    uint64_t seed = fresh_seed(22);
    for (int solvable = 0; solvable < rounds(6);) {
        gw_problem *problem = random_maze(*state, 16, 18, 15, &seed);
        for (int i = 0; i < 4; i++)
            gw_add_cell_rule(*state, problem, GW_VISIT,
                             (gw_cell){pick(&seed, 16), pick(&seed, 18)});
        if (solve_within(*state, problem, 0, INT64_MAX) == GW_OK) {
            int64_t least = optimum(*state, problem, GW_SHORTEST),
                    most = optimum(*state, problem, GW_LONGEST);
            assert_ok(solve_within(*state, problem, least, least));
            assert_ok(solve_within(*state, problem, most, most));
            assert_int_equal(solve_within(*state, problem, 0, least - 1), GW_NONE);
            assert_int_equal(solve_within(*state, problem, most + 1, INT64_MAX), GW_NONE);
            solvable++;
        }
        gw_problem_free(problem);
    }
}

/* A lattice of 6x6 junctions has A007764's 1,262,816 paths, of 10 to 34 corridors. */
static void a_maze_of_corridors_is_its_junctions(void **state) {
    enum { GAP = 20, SIDE = 5 * GAP + 1 };
    gw_problem *problem = NULL;
    gw_tally *tally = NULL;
    gw_path *path = NULL;
    assert_ok(gw_problem_new(*state, SIDE, SIDE, GW_ORTHOGONAL, &problem));
    for (gw_cell cell = {0, 0}; cell.row < SIDE; cell.row++)
        for (cell.col = 0; cell.col < SIDE; cell.col++)
            if (cell.row % GAP && cell.col % GAP)
                assert_ok(gw_add_cell_rule(*state, problem, GW_BLOCK, cell));
    assert_ok(gw_count(*state, problem, &tally));
    assert_string_equal(gw_tally_total(tally), "1262816");
    assert_int_equal(optimum(*state, problem, GW_LONGEST), 34 * GAP);
    assert_int_equal(solve_within(*state, problem, 20 * GAP + 2, 22 * GAP - 2), GW_NONE);
    assert_ok(gw_set_steps(*state, problem, 22 * GAP, 22 * GAP));
    assert_ok(gw_solve(*state, problem, "DLRU", &path));
    assert_int_equal(strspn(gw_path_moves(path), "D"), 5 * GAP);
    gw_path_free(path);
    gw_tally_free(tally);
    gw_problem_free(problem);
}

/* OEIS A331968, in cells. */
static void the_longest_snakes_are_the_published_ones(void **state) {
    static const int CELLS[] = {3, 7, 11, 17, 24, 33, 42, 53, 64};
    for (int side = 2; side <= 10; side++) {
        char text[64];
        snprintf(text, sizeof text, "size %d %d\nstart any\ngoal any\napart sides", side, side);
        gw_problem *problem = parse(*state, text);
        assert_int_equal(optimum(*state, problem, GW_LONGEST) + 1, CELLS[side - 2]);
        gw_problem_free(problem);
    }
}

static void stop_once_polishing(void *context, const char *activity, double done, double seconds) {
    (void)activity, (void)done, (void)seconds;
    gw_cancel(context, stat_named(context, "windows") > 0);
}

static void a_limit_leaves_a_path_and_a_bound(void **state) {
    uint64_t seed = 1;
    gw_problem *problem = random_maze(*state, 80, 80, 15, &seed);
    gw_path *path = NULL;
    int64_t bound = 0;
    gw_set_progress(*state, stop_once_polishing, *state);
    assert_int_equal(gw_optimise(*state, problem, GW_LONGEST, &path, &bound), GW_CANCELLED);
    assert_string_equal(gw_reason(*state), "interrupted");
    assert_in_range(gw_path_steps(must(path)), bound * 8 / 10, bound - 1);
    assert_ok(gw_verify(*state, problem, path));
    gw_path_free(path);
    gw_problem_free(problem);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        TEST(each_method_reaches_the_extremes), TEST(plain_solving_settles_lengths_at_the_extremes),
        TEST(a_maze_of_corridors_is_its_junctions), TEST(the_longest_snakes_are_the_published_ones),
        TEST(a_limit_leaves_a_path_and_a_bound)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
