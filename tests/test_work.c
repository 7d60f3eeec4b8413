/* Ceilings on the work counters. Runs repeat exactly, so these fail when a method loses its effect,
 * and on no busy machine. The seeds are fixed, and each ceiling is about 1.5 times today's work. */
#include "support/helpers.h"

#include "compile/compile.h"
#include "search/local/anneal.h"
#include "search/local/rejoin.h"

static void assert_at_most(const char *what, uint64_t work, uint64_t ceiling) {
    print_message("%s: %llu\n", what, (unsigned long long)work);
    assert_in_range(work, 1, ceiling);
}

/* Annealing alone, so that clause learning cannot make up for it. */
static uint64_t flips_to_solve(gw_context *context, gw_shape shape, int side, int fill,
                               int castles) {
    enum { MOST_FLIPS = 20000000 };
    uint64_t flips = 0;
    gw_set(context, GW_OPTION_SEED, 1);
    gw_set(context, GW_OPTION_SHAPE, shape);
    gw_set(context, GW_OPTION_FILL, (uint64_t)fill);
    for (int i = 0; i < castles; i++) {
        gw_problem *problem = NULL;
        assert_ok(gw_generate(context, GW_FORMAT_CASTLE, side, side, &problem));
        job job = job_begin(context);
        instance instance;
        route found;
        assert_true(compile(&job, problem, &instance) && route_init(&job, &instance.board, &found));
        annealer_run(must(annealer_new(&job, &instance.board, 0)), MOST_FLIPS, &found);
        assert_ok(job_end(&job));
        flips += stat_named(context, "flips");
        gw_problem_free(problem);
    }
    return flips;
}

static void annealing_needs_few_flips(void **state) {
    assert_at_most("roomy", flips_to_solve(*state, GW_SHAPE_STAIRCASE, 64, 50, 10), 2400000);
    assert_at_most("full", flips_to_solve(*state, GW_SHAPE_STAIRCASE, 24, 90, 30), 7800000);
    assert_at_most("winding", flips_to_solve(*state, GW_SHAPE_TREE, 24, 0, 30), 12000000);
}

static void rejoining_changes_the_path_and_keeps_its_cells(void **state) {
    gw_problem *problem = parse(*state, "size 6 6\nrows 5 6 6 6 6 6");
    job job = job_begin(*state);
    instance instance = {0};
    candidate c = {0};
    char snake[] = "RRRRDLLLLDRRRRDLLLLDRRRRRD";
    assert_true(compile(&job, problem, &instance) && candidate_init(&job, &instance.board, 0, &c));
    memset(must(c.sides), 0, (size_t)instance.board.size);
    toggle_route(&instance.board, &(route){{0, 0}, snake, (int)strlen(snake)}, c.sides);
    candidate_recount(&c);
    for (int turn = 0, slot = 1; turn < 100; turn++, slot = slot % c.flip_count + 1)
        if (splits_path((unsigned)c.flips[slot].pattern))
            candidate_rejoin(&c, c.flips[slot]);
    route_from_sides(&c.scratch, &instance.board, c.sides);
    assert_int_equal(c.scratch.steps, strlen(snake));
    assert_memory_not_equal(c.scratch.moves, snake, strlen(snake));
    assert_ok(job_end(&job));
    gw_problem_free(problem);
}

static uint64_t work_of_solving(gw_context *context, gw_format kind, int side,
                                const char *counter) {
    uint64_t work = 0;
    gw_set(context, GW_OPTION_SEED, 1);
    gw_set(context, GW_OPTION_DIFFICULTY, GW_HARD);
    gw_set(context, GW_OPTION_YES_SHARE, 100);
    for (int i = 0; i < 30; i++) {
        gw_problem *problem = NULL;
        gw_path *path = NULL;
        assert_ok(gw_generate(context, kind, side, side, &problem));
        assert_ok(gw_solve(context, problem, NULL, &path));
        work += stat_named(context, counter);
        gw_path_free(path);
        gw_problem_free(problem);
    }
    return work;
}

static void search_needs_little_work(void **state) {
    assert_at_most("tracks", work_of_solving(*state, GW_FORMAT_TRACKS, 16, "conflicts"), 2400);
    assert_at_most("castles", work_of_solving(*state, GW_FORMAT_CASTLE, 20, "conflicts"), 5100);
    assert_at_most("mazes", work_of_solving(*state, GW_FORMAT_MAZE, 16, "reroutes"), 6900);
}

static void sweeps_keep_few_states(void **state) {
    assert_count(*state, "size 12 12", "182413291514248049241470885236");
    assert_at_most("dense", stat_named(*state, "dense_states"), 54000);
    assert_count(*state, "size 20 20\nsteps 40", "1093683448440");
    assert_at_most("near the shortest", stat_named(*state, "walks"), 6000);
    assert_count(*state, "size 8 8\nstart 4 5\ngoal 7 2\nnumber 2 5 9\nnumber 2 7 7\nnumber 3 7 6",
                 "861335059");
    assert_at_most("sparse", stat_named(*state, "sparse_states"), 300000);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        TEST(annealing_needs_few_flips),
        TEST(rejoining_changes_the_path_and_keeps_its_cells),
        TEST(search_needs_little_work),
        TEST(sweeps_keep_few_states),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
