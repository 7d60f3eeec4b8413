/* Search on boards beyond brute force, and the reasons that it gives for "none". */
#include "support/helpers.h"

static size_t steps_of_solution(gw_context *context, const gw_problem *problem, const char *order) {
    gw_path *path = NULL;
    assert_ok(gw_solve(context, problem, order, &path));
    size_t steps = gw_path_steps(path);
    gw_path_free(path);
    return steps;
}

static void assert_counts_met(const gw_problem *problem, const gw_path *path) {
    for (gw_axis axis = GW_ROW; axis <= GW_COLUMN; axis++) {
        for (int32_t line = 0; line < gw_problem_size(problem, axis); line++) {
            int32_t cells = 0;
            for (size_t i = 0; i <= gw_path_steps(path); i++)
                cells += (axis == GW_ROW ? gw_path_cells(path)[i].row
                                         : gw_path_cells(path)[i].col) == line;
            assert_int_equal(cells, gw_get_clue(problem, axis, line));
        }
    }
}

static void planted_castles_are_solved(void **state) {
    for (int round = 0; round < rounds(60); round++) {
        gw_problem *problem = NULL;
        assert_ok(gw_set(*state, GW_OPTION_THREADS, 1 + (uint64_t)round % 3));
        assert_ok(gw_generate(*state, GW_FORMAT_CASTLE, 20, 12 + round % 13, &problem));
        gw_path *path = NULL;
        assert_ok(gw_solve(*state, problem, NULL, &path));
        assert_counts_met(problem, path);
        gw_path_free(path);
        gw_problem_free(problem);
    }
}

static void learned_clauses_keep_the_known_solution(void **state) {
    uint64_t checks = 0;
    assert_ok(gw_set(*state, GW_OPTION_SELF_CHECK, 1));
    for (int round = 0; round < rounds(40); round++) {
        gw_problem *problem = NULL;
        assert_ok(gw_generate(*state, GW_FORMAT_CASTLE, 16, 15, &problem));
        steps_of_solution(*state, problem, NULL);
        checks += stat_named(*state, "self_checks");
        gw_problem_free(problem);
    }
    assert_true(checks > 10000);
}

static void the_first_path_is_self_checked_too(void **state) {
    gw_problem *problem = parse(*state, "10\n9 6 8 6 8 6 8 6 8 6\n8 7 8 7 7 8 8 7 1 10");
    assert_ok(gw_set(*state, GW_OPTION_SELF_CHECK, 1));
    steps_of_solution(*state, problem, "URDL");
    assert_true(stat_named(*state, "self_checks") > 0);
    gw_problem_free(problem);
}

static void long_paths_are_built(void **state) {
    static const struct {
        const char *text, *order;
        size_t steps;
    } CASES[] = {
        {"size 300 300\nknight 150 150\nsteps 80000", NULL, 80000},
        {"size 300 300\nknight 150 150\nsteps 700", NULL, 700},
        {"size 201 201\nstart 77 91\ngoal 20 14\nsteps all", NULL, 40400},
        {"size 100 100\nsteps 9996", NULL, 9996},
        {"size 120 120\nvisit 100 3\nvisit 2 99\nlink 50 50 50 51\nsteps 14000", NULL, 14000},
        {"size 150 150\nknight 70 70\nvisit 140 3\nvisit 2 99\nvisit 90 20\nsteps 1500", NULL,
         1500},
        {"size 301 301", "RLDU", 90600},
        {"size 1000000 1000000\nmoves monotone\nknight 999998 500\nvisit 77 9", "DRUL", 1999998},
    };
    for (size_t i = 0; i < LENGTH(CASES); i++) {
        gw_problem *problem = parse(*state, CASES[i].text);
        assert_int_equal(steps_of_solution(*state, problem, CASES[i].order), CASES[i].steps);
        gw_problem_free(problem);
    }
}

static void none_has_a_reason(void **state) {
    static const char *const CASES[][2] = {
        {"0", "empty-board"},
        {"size 2 2\nblock 0 0", "blocked-end"},
        {"S#.\n#.G", "unreachable"},
        {"size 3 3\nmoves monotone\nstart 1 1\ngoal 0 2", "unreachable"},
        {"2 2 0 0", "blocked-end"},
        {"size 3 3\nsteps 5", "parity"},
        {"size 3 3\nsteps 2", "too-few-steps"},
        {"size 4 4\nsteps 16", "too-many-steps"},
        {"steps 7\nS..#.\n#.G..", "too-many-steps"},
        {"2\n2 2\n1 2", "counts"},
        {"size 2 2\nrows 3 ?", "counts"},
        {"14\n7 8 9 6 8 7 9 8 6 7 8 9 6 5\n6 7 9 8 7 6 9 8 7 8 9 7 6 6", "colours"},
        {"size 3 3\nrows ? ? 1\ngoal 0 2\nwall 2 0 2 1\nwall 2 1 2 2", "counts"},
        {"4\n3 4 4 2\n2 4 3 4", "crossings"},
        {"steps all\nS....\n.#...\n.....\n....#\n....G", "cover"},
        {"S.G\n#o#", "required"},
        {"size 3 3\nstart 1 1\ngoal 1 1\nsteps 4", "single-cell"},
        {"size 2 4\nstart 0 0\ngoal 0 1\nlink 0 0 0 1\nsteps all", "search"},
        {"size 2 4\nstart 0 1\ngoal 1 1\nvisit 0 0\nvisit 0 3", "search"},
    };
    for (size_t i = 0; i < LENGTH(CASES); i++) {
        gw_problem *problem = parse(*state, CASES[i][0]);
        gw_path *path = NULL;
        assert_int_equal(gw_solve(*state, problem, NULL, &path), GW_NONE);
        assert_string_equal(gw_reason(*state), CASES[i][1]);
        gw_problem_free(problem);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        TEST(planted_castles_are_solved),
        TEST(learned_clauses_keep_the_known_solution),
        TEST(the_first_path_is_self_checked_too),
        TEST(long_paths_are_built),
        TEST(none_has_a_reason),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
