/* The methods inside the engines, each by itself against brute force. */
#include "support/brute.h"

#include "compile/compile.h"
#include "count/dense/dense.h"
#include "count/sparse/sparse.h"
#include "engines/engine.h"
#include "search/learning/solver.h"
#include "search/local/anneal.h"
#include "search/local/cover.h"
#include "search/local/stretch.h"

/* Returns whether the engine applied to the board. */
typedef bool engine_check(job *job, const board *board, path_list *truth, uint64_t *seed);

static void check_on_random_boards(gw_context *context, engine_check *check, int least_percent) {
    uint64_t seed = fresh_seed(3);
    int applied = 0, total = rounds(4000);
    for (int round = 0; round < total; round++) {
        puzzle p = round % 4 ? random_puzzle(&seed) : random_short_puzzle(&seed);
        gw_problem *problem = build_problem(context, &p);
        path_list truth = brute_force(&p, "URDL");
        job job = job_begin(context);
        instance instance;
        if (!compile(&job, problem, &instance))
            assert_true(job_take_none(&job) && truth.count == 0);
        else if (instance.form == AS_BOARD)
            applied += check(&job, &instance.board, &truth, &seed);
        assert_ok(job_end(&job));
        gw_problem_free(problem);
        free(truth.moves);
    }
    assert_true(applied * 100 >= total * least_percent);
}

static bool check_solver(job *job, const board *board, path_list *truth, uint64_t *seed) {
    solver *s = must(solver_new(job, board, (uint64_t)pick(seed, 3)));
    route found;
    path_list listed = {0};
    assert_true(route_init(job, board, &found));
    if (truth->count) {
        char *known = truth->moves[pick(seed, truth->count)];
        solver_check_against(s, &(route){board->start_at, known, (int)strlen(known)});
    }
    for (; solver_run(s, UNLIMITED, &found) == FOUND; solver_exclude_found(s))
        append_moves(&listed, found.moves, (size_t)found.steps);
    assert_same_paths(&listed, truth);
    free(listed.moves);
    return true;
}

static void clause_learning_lists_every_path(void **state) {
    check_on_random_boards(*state, check_solver, 40);
}

static bool check_found(bool solved, route *found, const path_list *truth) {
    found->moves[found->steps] = '\0';
    assert_true(!solved || find_moves(truth, found->moves) >= 0);
    return solved;
}

static bool check_annealer(job *job, const board *board, path_list *truth, uint64_t *seed) {
    route found;
    if (!route_init(job, board, &found))
        return false;
    annealer *a = must(annealer_new(job, board, (uint64_t)pick(seed, 100)));
    return check_found(annealer_run(a, 20000, &found), &found, truth);
}

static void annealing_finds_only_solutions(void **state) {
    check_on_random_boards(*state, check_annealer, 30);
}

static bool check_stretch(job *job, const board *board, path_list *truth, uint64_t *seed) {
    route found;
    rng random = {(uint64_t)pick(seed, 100)};
    return !board_has(board, FEATURE_COUNTS) && route_init(job, board, &found) &&
           check_found(stretch_path(job, board, &random, 2000, &found), &found, truth);
}

static void stretching_finds_only_solutions(void **state) {
    check_on_random_boards(*state, check_stretch, 20);
}

static bool check_cover(job *job, const board *board, path_list *truth, uint64_t *seed) {
    route found;
    rng random = {(uint64_t)pick(seed, 100)};
    if (board_has(board, FEATURE_COUNTS) || board->min_steps + 1 != board->usable ||
        !route_init(job, board, &found))
        return false;
    bool solved = cover_board(job, board, &random, 2000, &found);
    assert_true(!job_take_none(job) || truth->count == 0);
    return check_found(solved, &found, truth);
}

static void covering_finds_only_solutions(void **state) {
    check_on_random_boards(*state, check_cover, 1);
}

static histogram open_histogram(job *job, const board *board, bool by_length) {
    histogram counts;
    assert_true(histogram_init(job, &counts, (count_request){.by_length = by_length},
                               board->min_steps, board->max_steps, 2));
    return counts;
}

static void close_histogram(histogram *counts, const path_list *truth) {
    int total = 0;
    for (size_t i = 0; i < counts->size; i++) {
        int ways = counts->request.by_length ? paths_of_length(truth, counts->entries[i].steps)
                                             : truth->count;
        assert_int_equal(mpz_get_ui(counts->entries[i].ways), ways);
        total += ways;
    }
    assert_int_equal(total, truth->count);
    histogram_clear(counts);
}

static bool check_dense(job *job, const board *board, path_list *truth, uint64_t *seed) {
    if (board_has(board, FEATURE_COUNTS))
        return false;
    job->context->option[GW_OPTION_PORTABLE] = chance(seed, 50);
    histogram counts = open_histogram(job, board, chance(seed, 50));
    dense_plan plan = plan_dense(job, board, counts.request, pick(seed, ORIENTATIONS));
    plan.is_exact = chance(seed, 50);
    plan.moduli = 1 + (size_t)pick(seed, 3);
    assert_true(count_dense(job, plan, NULL, &counts));
    close_histogram(&counts, truth);
    return true;
}

static void dense_sweep_counts_every_path(void **state) {
    check_on_random_boards(*state, check_dense, 20);
}

static bool check_sparse(job *job, const board *board, path_list *truth, uint64_t *seed) {
    histogram counts = open_histogram(job, board, chance(seed, 50));
    sparse_plan plan = plan_sparse(board, counts.request.by_length);
    if (!board_has(board, FEATURE_MONOTONE))
        plan.frame = frame_turned(frame_of(board), pick(seed, ORIENTATIONS));
    assert_true(count_sparse(job, &plan, UNBOUNDED, NULL, &counts, &(sparse_count *){NULL}));
    close_histogram(&counts, truth);
    return true;
}

static void sparse_sweep_counts_every_path(void **state) {
    check_on_random_boards(*state, check_sparse, 40);
}

static void self_check_notices_an_unsound_clause(void **state) {
    gw_problem *problem = parse(*state, "10\n9 6 8 6 8 6 8 6 8 6\n8 7 8 7 7 8 8 7 1 10");
    job job = job_begin(*state);
    instance instance;
    const board *board = &instance.board;
    route found;
    char no_solution[] = "RRRRRRRRRDDDDDDDDD";
    assert_true(compile(&job, problem, &instance) && route_init(&job, board, &found));
    solver *s = must(solver_new(&job, board, 0));
    solver_check_against(s, &(route){{0, 0}, no_solution, (int)strlen(no_solution)});
    while (solver_run(s, UNLIMITED, &found) == FOUND)
        solver_exclude_found(s);
    assert_int_equal(job_end(&job), GW_INTERNAL_ERROR);
    gw_problem_free(problem);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        TEST(clause_learning_lists_every_path),     TEST(annealing_finds_only_solutions),
        TEST(stretching_finds_only_solutions),      TEST(covering_finds_only_solutions),
        TEST(dense_sweep_counts_every_path),        TEST(sparse_sweep_counts_every_path),
        TEST(self_check_notices_an_unsound_clause),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
