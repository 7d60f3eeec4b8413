/* Every engine of the table by itself: right on all that it claims, and offered nothing else. */
#include "support/brute.h"

#include "compile/compile.h"
#include "support/alone.h"

enum { MOST_ENGINES = 16, SAMPLES = 3, FEATURE_BITS = 32, LEAST_MEETINGS = 20 };

static const int URDL[] = {UP, RIGHT, DOWN, LEFT};

static bool append_route(void *list, const route *route) {
    append_moves(list, route->moves, (size_t)route->steps);
    return true;
}

static void assert_counted(const histogram *counts, const path_list *truth) {
    int total = 0;
    for (size_t i = 0; i < counts->size; i++) {
        const length_count *entry = &counts->entries[i];
        int ways = counts->request.by_length ? paths_of_length(truth, entry->steps) : truth->count;
        assert_int_equal(low_limb(entry->ways), ways);
        total += ways;
    }
    assert_int_equal(total, truth->count);
}

static void assert_paths(question question, path_list *got, const path_list *truth) {
    int wanted = question == ASK_LIST ? truth->count : question == ASK_SAMPLE ? SAMPLES : 1;
    assert_int_equal(got->count, truth->count ? wanted : 0);
    for (int i = 0; i < got->count && i < 50; i++)
        assert_true(question == ASK_FIRST ? find_moves(truth, got->moves[i]) == 0
                                          : find_moves(truth, got->moves[i]) >= 0);
    if (question == ASK_LIST)
        assert_distinct_paths(got);
}

static void ask(job *parent, const engine *engine, const instance *instance, question question,
                const path_list *truth, uint64_t *seed) {
    job job = job_nested(parent);
    path_list got = {0};
    histogram counts = {0};
    const board *board = &instance->board;
    int64_t steps = (int64_t)instance->legs.steps;
    assert_true(histogram_init(&job, &counts, (count_request){.by_length = chance(seed, 50)},
                               steps + board->min_steps, steps + board->max_steps, 2));
    request request = {question,
                       question == ASK_FIRST ? URDL : NULL,
                       SAMPLES,
                       question == ASK_COUNT ? &counts : NULL,
                       .receive = append_route,
                       .user = &got};
    bool finished = run_alone(&job, engine, instance, &request);
    assert_true(finished || may_give_up(engine));
    assert_int_equal(job_take_none(&job), finished && question != ASK_COUNT && truth->count == 0);
    if (finished && question == ASK_COUNT)
        assert_counted(&counts, truth);
    else if (finished)
        assert_paths(question, &got, truth);
    histogram_clear(&counts);
    free(got.moves);
    job_end(&job);
}

static void expect_features_met(const engine *engine, const int *met) {
    /* test_wide.c holds the engines to these. */
    unsigned wider =
        FEATURE_UNPINNED | FEATURE_STOPS | FEATURE_APART | FEATURE_QUOTAS | FEATURE_TOTAL;
    for (int bit = 0; bit < FEATURE_BITS; bit++)
        if ((met[bit] > 0) != ((engine->features & ~wider) >> bit & 1))
            fail_msg("%s met feature %d %d times", engine->name, bit, met[bit]);
}

static void each_engine_answers_what_it_claims(void **state) {
    uint64_t seed = fresh_seed(11);
    int met[MOST_ENGINES][FEATURE_BITS] = {{0}}, asked[MOST_ENGINES] = {0};
    for (int round = 0; round < rounds(3000); round++) {
        puzzle p = round % 4 ? random_puzzle(&seed) : random_short_puzzle(&seed);
        gw_problem *problem = build_problem(*state, &p);
        path_list truth = brute_force(&p, "URDL");
        job job = job_begin(*state);
        instance instance;
        if (!compile(&job, problem, &instance))
            assert_true(truth.count == 0);
        for (unsigned question = ASK_ANY; question <= ASK_SAMPLE && !job_failed(&job);
             question *= 2) {
            int takers = 0;
            for (size_t i = 0; i < ENGINE_COUNT; i++) {
                if (!engine_takes(ENGINES[i], &instance, question))
                    continue;
                ask(&job, ENGINES[i], &instance, question, &truth, &seed);
                takers++;
                asked[i]++;
                for (int bit = 0; bit < FEATURE_BITS; bit++)
                    met[i][bit] += (int)(instance_features(&instance) >> bit & 1);
            }
            assert_true(takers > 0);
        }
        job_take_none(&job);
        assert_ok(job_end(&job));
        gw_problem_free(problem);
        free(truth.moves);
    }
    for (size_t i = 0; i < ENGINE_COUNT; i++) {
        if (ENGINES[i]->questions % ASK_BEST == 0) /* it only improves paths */
            continue;
        assert_true(asked[i] >= LEAST_MEETINGS);
        expect_features_met(ENGINES[i], met[i]);
    }
}

static void a_feature_that_no_engine_knows_gets_no_answer(void **state) {
    gw_problem *problem = parse(*state, "size 3 3");
    for (unsigned question = ASK_ANY; question <= ASK_SAMPLE; question *= 2) {
        job job = job_begin(*state);
        instance instance;
        assert_true(compile(&job, problem, &instance));
        instance.board.features |= 1U << (FEATURE_BITS - 1);
        assert_false(dispatch(&job, &instance, &(request){.question = question}, UNBOUNDED));
        assert_int_equal(job_end(&job), GW_INTERNAL_ERROR);
    }
    gw_problem_free(problem);
}

#define BLANKS " ? ? ? ? ? ? ? ? ? ? ? ?"

static void vacuous_and_reducible_rules_are_gone(void **state) {
    static const struct {
        const char *text;
        unsigned features;
    } CASES[] = {
        {"size 5 5\nstart 1 1\nblock 2 2\nwall 0 0 0 1\nsteps 0..99\nvisit 1 1", 0},
        {"S.#..\n..o..\n..#.G", 0},
        {"size 5 5\nrows ? ? ? ? ?", 0},
        {"size 13 13\ngoal 11 12\nrows" BLANKS " 0", 0},
        {"size 13 13\ncols 13" BLANKS, FEATURE_VISITS},
        {"size 3 3\nrows 3 3 3", FEATURE_MIN_STEPS},
        {"Soo\nooo\nooG", FEATURE_MIN_STEPS},
        {"size 5 5\nrows 5 2 ? ? ?", FEATURE_COUNTS},
    };
    for (size_t i = 0; i < LENGTH(CASES); i++) {
        gw_problem *problem = parse(*state, CASES[i].text);
        job job = job_begin(*state);
        instance instance;
        assert_true(compile(&job, problem, &instance));
        assert_int_equal(instance_features(&instance), CASES[i].features);
        job_end(&job);
        gw_tally *tally = NULL;
        assert_ok(gw_count(*state, problem, &tally));
        if (problem->rows == 13)
            assert_string_equal(gw_engine(*state), "dense-sweep");
        gw_tally_free(tally);
        gw_problem_free(problem);
    }
}

static void another_engine_stands_in_when_memory_is_short(void **state) {
    for (int round = 0; round < 5; round++) {
        gw_problem *problem = NULL;
        path_list drawn = {0};
        assert_ok(gw_set(*state, GW_OPTION_MEMORY_LIMIT, 0));
        assert_ok(gw_set(*state, GW_OPTION_DIFFICULTY, GW_HARD));
        assert_ok(gw_generate(*state, GW_FORMAT_TRACKS, 14, 14, &problem));
        assert_ok(gw_set(*state, GW_OPTION_MEMORY_LIMIT, 300 << 10));
        assert_ok(gw_sample(*state, problem, 2, append_path, &drawn));
        assert_int_equal(drawn.count, 2);
        assert_string_equal(gw_engine(*state), "search");
        free(drawn.moves);
        gw_problem_free(problem);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        TEST(each_engine_answers_what_it_claims),
        TEST(a_feature_that_no_engine_knows_gets_no_answer),
        TEST(vacuous_and_reducible_rules_are_gone),
        TEST(another_engine_stands_in_when_memory_is_short),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
