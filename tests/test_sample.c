#include "support/brute.h"

typedef struct histogram {
    const path_list *truth;
    int *hits;
} histogram;

static bool record(void *user, const gw_path *path) {
    histogram *h = user;
    int index = find_moves(h->truth, gw_path_moves(path));
    assert_true(index >= 0);
    h->hits[index]++;
    return true;
}

/* Pearson's chi-squared test, at about five standard deviations. */
static void assert_uniform(gw_context *context, const puzzle *p, const path_list *truth) {
    enum { EACH = 100 };
    gw_problem *problem = build_problem(context, p);
    histogram h = {truth, must(calloc((size_t)truth->count, sizeof(int)))};
    assert_ok(gw_sample(context, problem, (uint64_t)truth->count * EACH, record, &h));
    double excess = 1 - truth->count;
    for (int i = 0; i < truth->count; i++)
        excess += (double)((h.hits[i] - EACH) * (h.hits[i] - EACH)) / EACH;
    assert_true(excess < 0 || excess * excess < 50.0 * truth->count + 300);
    free(h.hits);
    gw_problem_free(problem);
}

static void samples_are_uniform(void **state) {
    uint64_t seed = fresh_seed(6);
    for (int tested = 0; tested < rounds(80);) {
        puzzle p = random_puzzle(&seed);
        path_list truth = brute_force(&p, "URDL");
        if (truth.count >= 3 && truth.count <= 200) {
            assert_uniform(*state, &p, &truth);
            tested++;
        }
        free(truth.moves);
    }
}

/* Obstacles on the diagonal turn most free paths away, which brings out the table. */
static void monotone_samples_are_uniform(void **state) {
    for (int obstacles = 0; obstacles < 4; obstacles++) {
        puzzle p = empty_puzzle(6, 6);
        p.monotone = true;
        for (int i = 1; i <= obstacles; i++)
            p.squares[i][i].blocked = p.squares[i + 1][i].wall[i % 2] = true;
        path_list truth = brute_force(&p, "URDL");
        assert_uniform(*state, &p, &truth);
        free(truth.moves);
    }
}

static void a_seed_fixes_the_samples(void **state) {
    gw_problem *problem = parse(*state, "size 7 7");
    path_list drawn = {0};
    for (uint64_t i = 0; i < 3; i++) {
        assert_ok(gw_set(*state, GW_OPTION_SEED, i % 2));
        assert_ok(gw_sample(*state, problem, 1, append_path, &drawn));
    }
    assert_string_equal(drawn.moves[0], drawn.moves[2]);
    assert_string_not_equal(drawn.moves[0], drawn.moves[1]);
    free(drawn.moves);
    gw_problem_free(problem);
}

int main(void) {
    const struct CMUnitTest tests[] = {TEST(samples_are_uniform),
                                       TEST(monotone_samples_are_uniform),
                                       TEST(a_seed_fixes_the_samples)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
