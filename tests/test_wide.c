/* Every question and every engine on every mix of rules, against brute force. */
#include "support/wide.h"

#include "compile/compile.h"
#include "instance/accept.h"
#include "instance/variant.h"
#include "search/beam/beam.h"
#include "search/general/detours.h"
#include "support/alone.h"

static void assert_among(path_list *found, const path_list *truth) {
    assert_int_equal(found->count > 0, truth->count > 0);
    for (int i = 0; i < found->count; i++)
        assert_true(find_moves(truth, found->moves[i]) >= 0);
    found->count = 0;
}

/* In the order DLRU, which is the alphabet's, the first path is the least spelling. */
static void ask_for_paths(gw_context *context, const gw_problem *problem, path_list *truth) {
    gw_status status = truth->count ? GW_OK : GW_NONE;
    path_list found = {0};
    assert_int_equal(gw_list(context, problem, append_spelling, &found), status);
    assert_same_paths(&found, truth);
    found.count = 0;
    assert_int_equal(gw_list_in_order(context, problem, "DLRU", append_spelling, &found), status);
    assert_int_equal(found.count, truth->count);
    for (int i = 0; i < found.count; i++)
        assert_string_equal(found.moves[i], truth->moves[i]);
    found.count = 0;
    assert_int_equal(gw_sample(context, problem, 3, append_spelling, &found), status);
    assert_among(&found, truth);
    for (int first = 0; first < 2; first++) {
        gw_path *path = NULL;
        assert_int_equal(gw_solve(context, problem, first ? "DLRU" : NULL, &path), status);
        if (path && append_spelling(&found, path) && first)
            assert_string_equal(found.moves[0], truth->moves[0]);
        assert_among(&found, truth);
        gw_path_free(path);
    }
    free(found.moves);
}

static bool append_route(void *list, const route *route) {
    char text[MOST_CELLS];
    snprintf(text, sizeof text, "%c%c%.*s", 'a' + route->first.row, 'a' + route->first.col,
             route->steps, route->moves);
    append_moves(list, text, strlen(text));
    return true;
}

static int64_t value_of(const wide *w, const char *spelling, gw_aim aim) {
    return aim >= GW_LIGHTEST ? weight_of(w, spelling) : (int64_t)strlen(spelling) - PREFIX;
}

static int sign_of(gw_aim aim) {
    return aim == GW_LONGEST || aim == GW_HEAVIEST ? MAXIMISE : MINIMISE;
}

static int64_t optimum_of(const wide *w, const path_list *truth, gw_aim aim) {
    int64_t best = -INT64_MAX;
    for (int i = 0; i < truth->count; i++)
        best = MAX(best, sign_of(aim) * value_of(w, truth->moves[i], aim));
    return sign_of(aim) * best;
}

/* Returns the problem of the best paths, and puts those in `best`. */
static gw_problem *ask_for_the_best(gw_context *context, const gw_problem *problem, const wide *w,
                                    const path_list *truth, gw_aim aim, path_list *best) {
    int64_t optimum = optimum_of(w, truth, aim), bound = 0, weight = 0;
    for (int i = 0; i < truth->count; i++)
        if (value_of(w, truth->moves[i], aim) == optimum)
            append_moves(best, truth->moves[i], strlen(truth->moves[i]));
    path_list found = {0};
    gw_path *path = NULL;
    assert_int_equal(gw_optimise(context, problem, aim, &path, &bound),
                     truth->count ? GW_OK : GW_NONE);
    if (path && append_spelling(&found, path)) {
        gw_path_weight(path, &weight);
        assert_true(bound == optimum && weight == weight_of(w, found.moves[0]));
    }
    assert_among(&found, best);
    gw_path_free(path);
    free(found.moves);
    gw_problem *narrowed = NULL;
    assert_ok(gw_narrow(context, problem, aim, &narrowed));
    return narrowed;
}

/* The features that an engine has been run on, by question. */
typedef unsigned coverage[ASK_BEST_WEIGHT + 1];

static void find_with_an_engine(job *job, const engine *engine, const instance *instance,
                                path_list *truth, coverage met) {
    static const int ALPHABETICAL[] = {DOWN, LEFT, RIGHT, UP};
    path_list found = {0};
    for (question question = ASK_ANY; question <= ASK_SAMPLE; question *= 2) {
        request request = {question, ALPHABETICAL, .samples = question == ASK_SAMPLE,
                           .receive = append_route, .user = &found};
        if (question == ASK_COUNT || !engine_takes(engine, instance, question) ||
            !run_alone(job, engine, instance, &request))
            continue;
        met[question] |= instance->board.features;
        assert_int_equal(job_take_none(job), truth->count == 0);
        if (question == ASK_FIRST && found.count)
            assert_string_equal(found.moves[0], truth->moves[0]);
        if (question == ASK_LIST)
            assert_same_paths(&found, truth);
        else
            assert_among(&found, truth);
        found.count = 0;
    }
    free(found.moves);
}

static void optimise_with_an_engine(job *job, const engine *engine, const instance *instance,
                                    const wide *w, const path_list *truth, coverage met,
                                    uint64_t *seed) {
    gw_aim aim = engine == &TOUR_ENGINE ? GW_SHORTEST : (gw_aim)pick(seed, w->weight_count ? 4 : 2);
    question question = aim >= GW_LIGHTEST ? ASK_BEST_WEIGHT : ASK_BEST;
    incumbent incumbent;
    if (!truth->count || !engine_takes(engine, instance, question) ||
        !incumbent_init(job, &instance->board,
                        question == ASK_BEST ? &PATH_LENGTH : &instance->board.weights,
                        sign_of(aim), &incumbent))
        return;
    char *known = truth->moves[pick(seed, truth->count)];
    settles_alone(job, engine, instance,
                  &(route){first_of(known), known + PREFIX, (int)strlen(known) - PREFIX},
                  optimum_of(w, truth, aim), &incumbent);
    met[question] |= instance->board.features;
    path_list found = {0};
    append_route(&found, &incumbent.best);
    assert_among(&found, truth);
    free(found.moves);
}

/* It holds the beginning of a solution, and then one more step that may lead nowhere. */
static void find_after_a_beginning(job *job, const board *board, const path_list *truth,
                                   uint64_t *seed) {
    char text[MOST_CELLS] = {0};
    const char *model = truth->moves[pick(seed, truth->count)];
    size_t length = PREFIX + (size_t)pick(seed, (int)strlen(model) - PREFIX);
    memcpy(text, model, length);
    text[length++] = MOVE_LETTERS[pick(seed, DIRECTIONS)];
    path_list begun = {0};
    for (int i = 0; i < truth->count; i++)
        if (strncmp(truth->moves[i], text, length) == 0)
            append_moves(&begun, truth->moves[i], strlen(truth->moves[i]));
    instance held = {.form = AS_BOARD};
    route beginning = {first_of(text), text + PREFIX, (int)length - PREFIX};
    bool may_go_on = board_beginning_with(job, board, &beginning, &held.board);
    assert_true(may_go_on || begun.count == 0);
    for (size_t i = 0; may_go_on && i < ENGINE_COUNT; i++) {
        path_list found = {0};
        request request = {ASK_ANY, .receive = append_route, .user = &found};
        if (engine_takes(ENGINES[i], &held, ASK_ANY) &&
            run_alone(job, ENGINES[i], &held, &request)) {
            assert_int_equal(job_take_none(job), begun.count == 0);
            assert_among(&found, &begun);
        }
        free(found.moves);
    }
    free(begun.moves);
}

static bool go_on(void *user, const route *route) {
    (void)user;
    return route != NULL;
}

static void ask_each_engine(gw_context *context, const gw_problem *problem, const wide *w,
                            path_list *truth, coverage *met, uint64_t *seed) {
    job job = job_begin(context);
    instance instance;
    bool on_board = compile(&job, problem, &instance) && instance.form == AS_BOARD;
    for (size_t i = 0; on_board && i < ENGINE_COUNT; i++) {
        histogram counts;
        void *state = NULL;
        find_with_an_engine(&job, ENGINES[i], &instance, truth, met[i]);
        optimise_with_an_engine(&job, ENGINES[i], &instance, w, truth, met[i], seed);
        if (!engine_takes(ENGINES[i], &instance, ASK_COUNT))
            continue;
        const board *board = &instance.board;
        bool by_length = ENGINES[i] != &WALKS_ENGINE;
        assert_true(histogram_init(&job, &counts, (count_request){.by_length = by_length},
                                   board->min_steps, board->max_steps,
                                   board_free_ends(board) ? 1 : 2));
        request request = {ASK_COUNT, .counts = &counts, .receive = go_on};
        bool finished = ENGINES[i]->run(&job, &instance, &request, UNBOUNDED, &state);
        assert_true(finished || may_give_up(ENGINES[i]));
        met[i][ASK_COUNT] |= finished ? instance.board.features : 0;
        int total = 0;
        for (const length_count *at = counts.entries; at < counts.entries + counts.size; at++) {
            assert_true(!by_length ||
                        (int)mpz_get_ui(at->ways) == paths_of_length(truth, at->steps + PREFIX));
            total += (int)mpz_get_ui(at->ways);
        }
        assert_true(!finished || total == truth->count);
        histogram_clear(&counts);
    }
    if (on_board && instance.board.start && truth->count)
        find_after_a_beginning(&job, &instance.board, truth, seed);
    job_end(&job);
    uint64_t bits = 0;
    assert_ok(gw_count_bound(context, problem, &bits));
    assert_true(bits > 30 || truth->count < 1 << bits);
}

static gw_status verify(gw_context *context, const gw_problem *problem, const char *spelling) {
    gw_path *path = NULL;
    assert_ok(gw_path_new(context, first_of(spelling), spelling + PREFIX, &path));
    gw_status status = gw_verify(context, problem, path);
    gw_path_free(path);
    return status;
}

static void verify_near_misses(gw_context *context, const gw_problem *problem, const wide *w,
                               uint64_t *seed) {
    wide looser = {w->base, .ends = w->ends};
    path_list all = all_solutions(&looser);
    for (int i = 0; i < 10 && all.count; i++) {
        const char *spelling = all.moves[pick(seed, all.count)];
        assert_int_equal(verify(context, problem, spelling), obeys(w, spelling) ? GW_OK : GW_WRONG);
    }
    free(all.moves);
}

typedef struct pupil {
    gw_context *context;
    const path_list *truth;
    int hints;
} pupil;

static bool learn(void *user, const gw_hint *hint) {
    pupil *p = user;
    p->hints++;
    assert_true(strlen(hint->explanation) > 20 && hint->cell_count > 0);
    for (int i = 0; i < p->truth->count && i < 30; i++)
        assert_ok(verify(p->context, hint->board, p->truth->moves[i]));
    return true;
}

static void every_question_agrees_on_every_mix(void **state) {
    uint64_t seed = fresh_seed(12);
    int solvable = 0, total = rounds(2500);
    coverage *met = must(calloc(ENGINE_COUNT, sizeof *met));
    pupil p = {.context = gw_context_new()};
    for (int round = 0; round < total; round++) {
        wide w = random_wide(&seed);
        path_list truth = all_solutions(&w);
        gw_problem *problem = build_wide(*state, &w);
        solvable += truth.count > 0;
        assert_ok(gw_set(*state, GW_OPTION_SELF_CHECK, round % 2 == 0));
        ask_for_paths(*state, problem, &truth);
        ask_each_engine(*state, problem, &w, &truth, met, &seed);
        for (gw_aim aim = GW_SHORTEST; aim <= GW_HEAVIEST; aim++) {
            path_list best = {0};
            gw_problem *narrowed = ask_for_the_best(*state, problem, &w, &truth, aim, &best);
            if ((int)aim == round % 4) {
                ask_for_paths(*state, narrowed, &best);
                ask_each_engine(*state, narrowed, &w, &best, met, &seed);
            }
            gw_problem_free(narrowed);
            free(best.moves);
        }
        verify_near_misses(*state, problem, &w, &seed);
        p = (pupil){p.context, &truth, 0};
        gw_status status = gw_explain(*state, problem, learn, &p);
        assert_true(truth.count ? status == GW_OK : status == GW_NONE || status == GW_WRONG);
        assert_true(truth.count < 2 || p.hints > 0);
        gw_problem_free(problem);
        free(truth.moves);
    }
    for (size_t i = 0; i < ENGINE_COUNT; i++)
        for (question question = ASK_ANY; question <= ASK_BEST_WEIGHT; question *= 2)
            if ((ENGINES[i]->questions & question) && ENGINES[i]->estimate)
                assert_int_equal(engine_features(ENGINES[i], question) & ~met[i][question], 0);
    free(met);
    gw_context_free(p.context);
    assert_in_range(solvable, total / 3, total * 9 / 10);
}

/* A beam that is wide enough for every state drops only the hopeless. */
static void a_wide_beam_misses_nothing(void **state) {
    uint64_t seed = fresh_seed(13);
    for (int searched = 0; searched < rounds(150);) {
        wide w = random_wide(&seed);
        w = (wide){w.base, w.ends, .apart = (gw_apart)(1 + pick(&seed, 2))};
        path_list truth = all_solutions(&w);
        if (truth.count && w.ends != GW_LOOP) {
            puzzle counted = w.base;
            const char *model = truth.moves[pick(&seed, truth.count)];
            counted.start = first_of(model);
            take_counts(&counted, model + PREFIX, 30 * pick(&seed, 2), &seed);
            memcpy(w.base.clues, counted.clues, sizeof counted.clues);
            free(truth.moves);
            truth = all_solutions(&w);
        }
        gw_problem *problem = build_wide(*state, &w);
        job job = job_begin(*state);
        instance instance;
        route found;
        if (compile(&job, problem, &instance) && instance.form == AS_BOARD &&
            beam_suits(&instance.board) && route_init(&job, &instance.board, &found)) {
            assert_int_equal(beam_search(&job, &instance.board, searched++, 1000, &found),
                             truth.count > 0);
            path_list spelt = {0};
            if (truth.count)
                append_route(&spelt, &found);
            assert_among(&spelt, &truth);
            free(spelt.moves);
        }
        job_end(&job);
        gw_problem_free(problem);
        free(truth.moves);
    }
}

static void detours_find_solutions_under_every_rule(void **state) {
    uint64_t seed = fresh_seed(17);
    int solvable = 0, solved = 0;
    for (int round = 0; round < rounds(1500); round++) {
        wide w = random_wide(&seed);
        path_list truth = all_solutions(&w), spelt = {0};
        gw_problem *problem = build_wide(*state, &w);
        job job = job_begin(*state);
        instance instance;
        route found;
        if (compile(&job, problem, &instance) && instance.form == AS_BOARD &&
            detours_suit(&instance.board) && route_init(&job, &instance.board, &found)) {
            detourer *d = must(detourer_new(&job, &instance.board, NULL, seed));
            solvable += truth.count > 0;
            uint64_t tries = 200;
            bool is_found = detourer_run(d, truth.count ? 30000 : 2000, &found);
            solved += is_found;
            for (; is_found; is_found = detourer_wander(d, &tries, &found)) {
                append_route(&spelt, &found);
                assert_among(&spelt, &truth);
            }
        }
        job_end(&job);
        gw_problem_free(problem);
        free(truth.moves);
        free(spelt.moves);
    }
    assert_in_range(solved, solvable * 9 / 10, solvable);
}

/* From how many of its eight sides a beam solves the board. */
static int beam_successes(gw_context *context, const char *text) {
    gw_problem *problem = parse(context, text);
    job job = job_begin(context);
    instance instance;
    route found;
    int successes = 0;
    bool ready = compile(&job, problem, &instance) && route_init(&job, &instance.board, &found);
    for (int attempt = 0; ready && attempt < 8; attempt++)
        successes += beam_search(&job, &instance.board, attempt, 1500, &found) &&
                     board_accepts(&job, &instance.board, &found);
    assert_ok(job_end(&job));
    gw_problem_free(problem);
    return successes;
}

static void a_narrow_beam_finds_a_large_snake(void **state) {
    assert_in_range(beam_successes(*state, "genre snake\n"
                                           "start 17 0\n"
                                           "goal 5 7\n"
                                           "rows 5 3 4 5 2 5 7 3 10 2 2 7 9 9 6 7 10 12\n"
                                           "cols 10 7 10 11 4 7 8 8 6 9 5 5 4 3 2 3 2 4\n"),
                    4, 8);
}

static void a_beam_pairs_plugs_across_words(void **state) {
    assert_int_equal(beam_successes(*state, "size 5 40\nloop\napart corners\nrows 38 4 ? ? 39\n"),
                     8);
}

/* OEIS A140517, A003763 and A120443. */
static void published_counts_hold(void **state) {
    static const char *const CASES[][2] = {
        {"size 8 8\nloop", "603841648931"},
        {"size 8 8\nloop\nsteps all", "4638576"},
        {"size 7 7\nstart any\ngoal any\nsteps all", "13535280"}};
    for (size_t i = 0; i < LENGTH(CASES); i++) {
        gw_problem *problem = parse(*state, CASES[i][0]);
        gw_tally *tally = NULL;
        assert_ok(gw_count(*state, problem, &tally));
        assert_string_equal(gw_tally_total(tally), CASES[i][1]);
        gw_tally_free(tally);
        gw_problem_free(problem);
    }
}

/* Too large for the solver alone, so local search has to guess the ends. */
static void large_boards_without_fixed_ends_are_solved(void **state) {
    static const char *const CASES[] = {"size 150 150\nloop\nsteps 9000\nvisit 70 70",
                                        "size 151 151\nstart any\ngoal any\nsteps all",
                                        "size 150 150\nstart any\ngoal 3 4\nsteps 15001",
                                        "size 150 150\nloop\nsteps all\nlink 5 5 5 6"};
    for (size_t i = 0; i < LENGTH(CASES); i++) {
        gw_problem *problem = parse(*state, CASES[i]);
        gw_path *path = NULL;
        assert_ok(gw_solve(*state, problem, NULL, &path));
        gw_path_free(path);
        gw_problem_free(problem);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        TEST(every_question_agrees_on_every_mix),        TEST(a_wide_beam_misses_nothing),
        TEST(detours_find_solutions_under_every_rule),   TEST(a_narrow_beam_finds_a_large_snake),
        TEST(a_beam_pairs_plugs_across_words),           TEST(published_counts_hold),
        TEST(large_boards_without_fixed_ends_are_solved)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
