/* Free ends, loops, waypoints, numbers and keeping apart, mixed with all other rules, against brute
 * force. A solution is spelt as two letters for its first cell, and then its moves. */
#include "support/brute.h"

#include "compile/compile.h"
#include "search/beam/beam.h"
#include "support/alone.h"

enum { MOST_STOPS = 4, PREFIX = 2 };

typedef struct wide {
    puzzle base;
    gw_ends ends;
    gw_apart apart;
    gw_cell order[MOST_STOPS], numbered[MOST_STOPS];
    int numbers[MOST_STOPS], order_count, number_count;
} wide;

static gw_cell first_of(const char *spelling) {
    return (gw_cell){spelling[0] - 'a', spelling[1] - 'a'};
}

/* Returns how many there are, without the one that a loop repeats. */
static int cells_of(const wide *w, const char *spelling, gw_cell *cells) {
    int count = 1;
    cells[0] = first_of(spelling);
    for (const char *move = spelling + PREFIX; *move; move++, count++)
        cells[count] = (gw_cell){cells[count - 1].row + (*move == 'D') - (*move == 'U'),
                                 cells[count - 1].col + (*move == 'R') - (*move == 'L')};
    return count - (w->ends == GW_LOOP);
}

static int place_of(gw_cell cell, const gw_cell *cells, int count) {
    while (count > 0 && memcmp(&cells[count - 1], &cell, sizeof cell) != 0)
        count--;
    return count;
}

static bool touches(const wide *w, const gw_cell *cells, int count) {
    for (int i = 0; i < count && w->apart; i++) {
        for (int k = 0; k < i; k++) {
            int down = abs(cells[i].row - cells[k].row), right = abs(cells[i].col - cells[k].col);
            int gap = w->ends == GW_LOOP ? MIN(i - k, count - i + k) : i - k;
            if (MAX(down, right) == 1 && down + right <= (int)w->apart && gap > down + right)
                return true;
        }
    }
    return false;
}

static bool obeys(const wide *w, const char *spelling) {
    gw_cell cells[MOST_CELLS];
    int count = cells_of(w, spelling, cells);
    for (int i = 0; i < w->number_count; i++)
        if (place_of(w->numbered[i], cells, count) != w->numbers[i])
            return false;
    for (int i = 0; i < w->order_count; i++)
        if (place_of(w->order[i], cells, count) <=
            (i ? place_of(w->order[i - 1], cells, count) : 0))
            return false;
    for (int i = 1; i < count && w->ends == GW_LOOP; i++)
        if (comes_before(cells[i], cells[0]))
            return false;
    return !touches(w, cells, count) && (w->ends != GW_LOOP || count >= 4);
}

/* A loop is a path from its first cell to the one below, and the step back up. */
static void add_between(const wide *w, gw_cell start, gw_cell goal, path_list *all) {
    puzzle p = w->base;
    bool loop = w->ends == GW_LOOP;
    square *corner = &p.squares[start.row][start.col];
    if (loop && (goal.row != start.row + 1 || goal.col != start.col || corner->wall[1]))
        return;
    p.start = start;
    p.goal = goal;
    corner->link[1] &= !loop;
    p.min_steps -= loop;
    p.max_steps -= loop;
    path_list paths = brute_force(&p, "URDL");
    for (int i = 0; i < paths.count; i++) {
        char text[2 * MOST_CELLS];
        snprintf(text, sizeof text, "%c%c%s%s", 'a' + start.row, 'a' + start.col, paths.moves[i],
                 loop ? "U" : "");
        if (obeys(w, text))
            append_moves(all, text, strlen(text));
    }
    free(paths.moves);
}

static path_list all_solutions(const wide *w) {
    const puzzle *p = &w->base;
    bool reversible =
        w->ends == GW_FREE_ENDS && !p->monotone && !w->order_count && !w->number_count;
    path_list all = {0};
    for (int a = 0; a < p->rows * p->cols; a++) {
        for (int b = reversible ? a : 0; b < p->rows * p->cols; b++) {
            gw_cell start = {a / p->cols, a % p->cols}, goal = {b / p->cols, b % p->cols};
            if ((w->ends & (GW_FREE_START | GW_LOOP) || same_cell(start, p->start)) &&
                (w->ends & (GW_FREE_GOAL | GW_LOOP) || same_cell(goal, p->goal)) &&
                (a != b || w->ends == GW_FIXED_ENDS))
                add_between(w, start, goal, &all);
        }
    }
    return all;
}

static void take_stops(wide *w, const char *spelling, uint64_t *seed) {
    gw_cell cells[MOST_CELLS];
    int count = cells_of(w, spelling, cells);
    for (int i = 0, wanted = pick(seed, 2) * pick(seed, MOST_STOPS + 1); i < count; i++)
        if (pick(seed, count - i) < wanted - w->order_count)
            w->order[w->order_count++] = cells[chance(seed, 5) ? pick(seed, count) : i];
    for (int wanted = pick(seed, 2) * pick(seed, MOST_STOPS); w->number_count < wanted;) {
        int i = pick(seed, count);
        w->numbered[w->number_count] = cells[i];
        w->numbers[w->number_count++] = i + 1 + (chance(seed, 8) ? pick(seed, 3) : 0);
    }
}

/* The further rules come from one of its solutions, so that most problems keep one. */
static wide random_wide(uint64_t *seed) {
    wide w = {.ends = (gw_ends)pick(seed, GW_LOOP + 1),
              .apart = (gw_apart)(pick(seed, 5) % 3 * pick(seed, 2))};
    do
        w.base = random_puzzle(seed);
    while (w.base.rows * w.base.cols > 20 || (w.base.monotone && w.ends == GW_LOOP));
    puzzle stated = w.base, bare = empty_puzzle(stated.rows, stated.cols);
    if (chance(seed, 70)) {
        memcpy(w.base.clues, bare.clues, sizeof bare.clues);
        w.base.min_steps = 0;
        w.base.max_steps = INT32_MAX;
    }
    path_list all = all_solutions(&w);
    const char *model = all.count ? all.moves[pick(seed, all.count)] : "aa";
    if (all.count && chance(seed, 30))
        w.base.min_steps = w.base.max_steps = (int)strlen(model) - PREFIX;
    if (w.ends != GW_LOOP) {
        take_stops(&w, model, seed);
    }
    if (w.ends != GW_LOOP && chance(seed, 20)) {
        w.base.start = first_of(model);
        take_counts(&w.base, model + PREFIX, 30, seed);
    }
    free(all.moves);
    return w;
}

static gw_problem *build_wide(gw_context *context, const wide *w) {
    gw_problem *problem = build_problem(context, &w->base);
    assert_ok(gw_set_end_rule(context, problem, w->ends));
    assert_ok(gw_set_apart(context, problem, w->apart));
    for (int i = 0; i < w->order_count; i++)
        assert_ok(gw_add_waypoint(context, problem, w->order[i]));
    for (int i = 0; i < w->number_count; i++)
        assert_ok(gw_add_number(context, problem, w->numbered[i], w->numbers[i]));
    gw_cell cell;
    int32_t number = 0;
    assert_true(gw_get_end_rule(problem) == w->ends && gw_get_apart(problem) == w->apart);
    assert_int_equal(gw_get_waypoint(problem, 0, &cell), w->order_count > 0);
    assert_int_equal(gw_get_number(problem, 0, &cell, &number), w->number_count > 0);
    assert_int_equal(number, w->numbers[0]);
    char *text = text_of(context, problem, GW_FORMAT_GRID);
    gw_problem_free(problem);
    problem = parse(context, text);
    gw_text_free(text);
    return problem;
}

static bool append_spelling(void *list, const gw_path *path) {
    char text[MOST_CELLS];
    gw_cell first = *gw_path_cells(path);
    snprintf(text, sizeof text, "%c%c%s", 'a' + first.row, 'a' + first.col, gw_path_moves(path));
    append_moves(list, text, strlen(text));
    return true;
}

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

static int optimum_of(const path_list *truth, aim aim) {
    int best = -INT32_MAX;
    for (int i = 0; i < truth->count; i++)
        best = MAX(best, aim * (int)(strlen(truth->moves[i]) - PREFIX));
    return aim * best;
}

static void ask_for_the_best(gw_context *context, const gw_problem *problem,
                             const path_list *truth) {
    path_list found = {0};
    for (gw_aim aim = GW_SHORTEST; aim <= GW_LONGEST; aim++) {
        gw_path *path = NULL;
        int64_t bound = 0;
        assert_int_equal(gw_optimise(context, problem, aim, &path, &bound),
                         truth->count ? GW_OK : GW_NONE);
        if (path && append_spelling(&found, path)) {
            assert_int_equal(gw_path_steps(path),
                             optimum_of(truth, aim == GW_LONGEST ? LONGEST : SHORTEST));
            assert_int_equal(gw_path_steps(path), bound);
        }
        assert_among(&found, truth);
        gw_path_free(path);
    }
    free(found.moves);
}

/* The features that an engine has been run on, by question. */
typedef unsigned coverage[ASK_BEST + 1];

static void find_with_an_engine(job *job, const engine *engine, const instance *instance,
                                const path_list *truth, coverage met, uint64_t *seed) {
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
            assert_int_equal(found.count, truth->count);
        assert_among(&found, truth);
    }
    aim aim = engine != &TOUR_ENGINE && chance(seed, 50) ? LONGEST : SHORTEST;
    record record;
    if (truth->count && engine_takes(engine, instance, ASK_BEST) &&
        record_init(job, &instance->board, aim, &record)) {
        char *known = truth->moves[pick(seed, truth->count)];
        settles_alone(job, engine, instance,
                      &(route){first_of(known), known + PREFIX, (int)strlen(known) - PREFIX},
                      optimum_of(truth, aim), &record);
        met[ASK_BEST] |= instance->board.features;
        append_route(&found, &record.best);
        assert_among(&found, truth);
    }
    free(found.moves);
}

static bool go_on(void *user, const route *route) {
    (void)user;
    return route != NULL;
}

static void ask_each_engine(gw_context *context, const gw_problem *problem, const path_list *truth,
                            coverage *met, uint64_t *seed) {
    job job = job_begin(context);
    instance instance;
    bool on_board = compile(&job, problem, &instance) && instance.form == AS_BOARD;
    for (size_t i = 0; on_board && i < ENGINE_COUNT; i++) {
        histogram counts;
        void *state = NULL;
        find_with_an_engine(&job, ENGINES[i], &instance, truth, met[i], seed);
        if (!engine_takes(ENGINES[i], &instance, ASK_COUNT))
            continue;
        met[i][ASK_COUNT] |= instance.board.features;
        const board *board = &instance.board;
        assert_true(histogram_init(&job, &counts, (count_request){.by_length = true},
                                   board->min_steps, board->max_steps,
                                   board_free_ends(board) ? 1 : 2));
        request request = {ASK_COUNT, .counts = &counts, .receive = go_on};
        assert_true(ENGINES[i]->run(&job, &instance, &request, UNBOUNDED, &state));
        int total = 0;
        for (const length_count *at = counts.entries; at < counts.entries + counts.size; at++) {
            assert_int_equal(mpz_get_ui(at->ways), paths_of_length(truth, at->steps + PREFIX));
            total += (int)mpz_get_ui(at->ways);
        }
        assert_int_equal(total, truth->count);
        histogram_clear(&counts);
    }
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
        ask_for_the_best(*state, problem, &truth);
        ask_each_engine(*state, problem, &truth, met, &seed);
        verify_near_misses(*state, problem, &w, &seed);
        p = (pupil){p.context, &truth, 0};
        gw_status status = gw_explain(*state, problem, learn, &p);
        assert_true(truth.count ? status == GW_OK : status == GW_NONE || status == GW_WRONG);
        assert_true(truth.count < 2 || p.hints > 0);
        gw_problem_free(problem);
        free(truth.moves);
    }
    for (size_t i = 0; i < ENGINE_COUNT; i++)
        for (question question = ASK_ANY; question <= ASK_BEST; question *= 2)
            if (ENGINES[i]->questions & question)
                assert_int_equal(engine_features(ENGINES[i], question) & ~met[i][question] &
                                     (FEATURE_UNPINNED | FEATURE_STOPS | FEATURE_APART),
                                 0);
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

static void a_narrow_beam_finds_a_large_snake(void **state) {
    gw_problem *problem = parse(*state, "genre snake\n"
                                        "start 17 0\n"
                                        "goal 5 7\n"
                                        "rows 5 3 4 5 2 5 7 3 10 2 2 7 9 9 6 7 10 12\n"
                                        "cols 10 7 10 11 4 7 8 8 6 9 5 5 4 3 2 3 2 4\n");
    job job = job_begin(*state);
    instance instance;
    route found;
    int successes = 0;
    bool ready = compile(&job, problem, &instance) && route_init(&job, &instance.board, &found);
    for (int attempt = 0; ready && attempt < 8; attempt++)
        successes += beam_search(&job, &instance.board, attempt, 1500, &found);
    assert_in_range(successes, 4, 8);
    assert_ok(job_end(&job));
    gw_problem_free(problem);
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
        TEST(every_question_agrees_on_every_mix), TEST(a_wide_beam_misses_nothing),
        TEST(a_narrow_beam_finds_a_large_snake), TEST(published_counts_hold),
        TEST(large_boards_without_fixed_ends_are_solved)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
