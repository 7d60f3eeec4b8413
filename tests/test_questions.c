/* Every public question against brute force: on random problems, and in random sequences of calls
 * on the same handles. */
#include "support/brute.h"

typedef struct subject {
    gw_context *context;
    uint64_t seed;
    puzzle puzzle;
    gw_problem *problem;
    path_list truth;
} subject;

static gw_status expected_status(const subject *s) {
    return s->truth.count ? GW_OK : GW_NONE;
}

static void ask_solve(subject *s) {
    gw_path *path = NULL;
    assert_ok(gw_set(s->context, GW_OPTION_SELF_CHECK, chance(&s->seed, 50)));
    assert_int_equal(gw_solve(s->context, s->problem, NULL, &path), expected_status(s));
    assert_true(path ? find_moves(&s->truth, gw_path_moves(path)) >= 0
                     : *gw_reason(s->context) != 0);
    gw_path_free(path);
}

static void ask_first(subject *s) {
    static const char *const ORDERS[] = {"URDL", "DRUL", "LDRU", "RLDU", "ULDR"};
    const char *order = ORDERS[pick(&s->seed, (int)LENGTH(ORDERS))];
    path_list ordered = brute_force(&s->puzzle, order);
    gw_path *path = NULL;
    assert_int_equal(gw_solve(s->context, s->problem, order, &path), expected_status(s));
    if (path)
        assert_string_equal(gw_path_moves(path), ordered.moves[0]);
    gw_path_free(path);
    free(ordered.moves);
}

static void ask_list(subject *s) {
    path_list listed = {0};
    assert_int_equal(gw_list(s->context, s->problem, append_path, &listed), expected_status(s));
    assert_same_paths(&listed, &s->truth);
    free(listed.moves);
}

static void ask_sample(subject *s) {
    path_list drawn = {0};
    assert_int_equal(gw_sample(s->context, s->problem, 3, append_path, &drawn), expected_status(s));
    assert_int_equal(drawn.count, s->truth.count ? 3 : 0);
    for (int i = 0; i < drawn.count; i++)
        assert_true(find_moves(&s->truth, drawn.moves[i]) >= 0);
    free(drawn.moves);
}

static gw_tally *count_with(subject *s, int up_to, int modulus, bool by_length) {
    gw_tally *tally = NULL;
    assert_ok(gw_set(s->context, GW_OPTION_UP_TO, (uint64_t)up_to));
    assert_ok(gw_set(s->context, GW_OPTION_MODULUS, (uint64_t)modulus));
    assert_ok(gw_set(s->context, GW_OPTION_BY_LENGTH, by_length));
    assert_ok(gw_count(s->context, s->problem, &tally));
    return tally;
}

static void ask_up_to(subject *s) {
    int limit = 1 + pick(&s->seed, 5);
    gw_tally *tally = count_with(s, limit, 0, false);
    assert_int_equal(strtol(gw_tally_total(tally), NULL, 10),
                     s->truth.count < limit ? s->truth.count : limit);
    gw_tally_free(tally);
}

static void ask_count(subject *s) {
    int modulus = chance(&s->seed, 50) ? 2 + pick(&s->seed, 30) : 0,
        divisor = modulus ? modulus : INT32_MAX;
    bool by_length = chance(&s->seed, 50);
    gw_tally *tally = count_with(s, 0, modulus, by_length);
    assert_int_equal(strtol(gw_tally_total(tally), NULL, 10), s->truth.count % divisor);
    size_t index = 0;
    int64_t listed = 0;
    for (int steps = 0; steps < MOST_CELLS && by_length; steps++) {
        int ways = paths_of_length(&s->truth, steps) % divisor;
        const char *digits = ways ? gw_tally_length(tally, index++, &listed) : "0";
        assert_non_null(digits);
        assert_int_equal(strtol(digits, NULL, 10), ways);
        assert_true(!ways || listed == steps);
    }
    assert_null(gw_tally_length(tally, index, &listed));
    gw_tally_free(tally);
}

static void ask_bound(subject *s) {
    uint64_t bits = 0;
    assert_ok(gw_count_bound(s->context, s->problem, &bits));
    assert_true(bits > 30 || s->truth.count < 1 << bits);
}

/* A path of the bare board is a solution exactly if brute force has it. */
static void ask_verify(subject *s) {
    puzzle bare = empty_puzzle(s->puzzle.rows, s->puzzle.cols);
    bare.start = s->puzzle.start;
    bare.goal = s->puzzle.goal;
    path_list all = brute_force(&bare, "URDL");
    for (int i = 0; i < 20; i++) {
        const char *moves = all.moves[pick(&s->seed, all.count)];
        gw_path *path = NULL;
        assert_ok(gw_path_new(s->context, bare.start, moves, &path));
        assert_int_equal(gw_verify(s->context, s->problem, path),
                         find_moves(&s->truth, moves) >= 0 ? GW_OK : GW_WRONG);
        gw_path_free(path);
    }
    free(all.moves);
}

static void ask_getters(subject *s) {
    const puzzle *p = &s->puzzle;
    gw_cell start, goal;
    int64_t least = 0, most = 0;
    gw_get_ends(s->problem, &start, &goal);
    gw_get_steps(s->problem, &least, &most);
    assert_memory_equal(&start, &p->start, sizeof start);
    assert_memory_equal(&goal, &p->goal, sizeof goal);
    assert_int_equal(gw_problem_moves(s->problem), p->monotone);
    assert_int_equal(least, p->all_cells ? GW_ALL_CELLS : p->min_steps);
    assert_true(p->all_cells || most == (p->max_steps == INT32_MAX ? INT64_MAX : p->max_steps));
    int ruled = 0;
    for (gw_cell at = {0, 0}; at.row < p->rows; at.row++) {
        for (at.col = 0; at.col < p->cols; at.col++) {
            square want = p->squares[at.row][at.col];
            gw_cell right = {at.row, at.col + 1}, down = {at.row + 1, at.col};
            square got = {.blocked = gw_has_cell_rule(s->problem, GW_BLOCK, at),
                          .visit = gw_has_cell_rule(s->problem, GW_VISIT, at),
                          .wall = {gw_has_step_rule(s->problem, GW_WALL, at, right),
                                   gw_has_step_rule(s->problem, GW_WALL, down, at)},
                          .link = {gw_has_step_rule(s->problem, GW_LINK, right, at),
                                   gw_has_step_rule(s->problem, GW_LINK, at, down)}};
            assert_memory_equal(&got, &want, sizeof got);
            assert_int_equal(gw_get_clue(s->problem, GW_ROW, at.row), p->clues[GW_ROW][at.row]);
            assert_int_equal(gw_get_clue(s->problem, GW_COLUMN, at.col),
                             p->clues[GW_COLUMN][at.col]);
            ruled += memcmp(&got, &(square){0}, sizeof got) != 0;
        }
    }
    for (size_t cursor = 0; gw_next_ruled_cell(s->problem, &cursor, &start);)
        ruled--;
    assert_int_equal(ruled, 0);
    assert_ok(gw_set(s->context, GW_OPTION_FILL, (uint64_t)p->rows));
    assert_int_equal(gw_get(s->context, GW_OPTION_FILL), p->rows);
}

static void (*const QUESTIONS[])(subject *) = {ask_solve,  ask_first,  ask_list,
                                               ask_sample, ask_up_to,  ask_count,
                                               ask_bound,  ask_verify, ask_getters};

static void begin(subject *s) {
    s->puzzle = random_puzzle(&s->seed);
    s->problem = build_problem(s->context, &s->puzzle);
    s->truth = brute_force(&s->puzzle, "URDL");
}

static void end(subject *s) {
    gw_problem_free(s->problem);
    free(s->truth.moves);
}

static void every_question_agrees(void **state) {
    subject s = {.context = *state, .seed = fresh_seed(1)};
    int solvable = 0, total = rounds(3000);
    for (int round = 0; round < total; round++) {
        begin(&s);
        solvable += s.truth.count > 0;
        for (size_t i = 0; i < LENGTH(QUESTIONS); i++)
            QUESTIONS[i](&s);
        end(&s);
    }
    assert_in_range(solvable, total / 2, total * 9 / 10);
}

static void change_problem(subject *s) {
    puzzle *p = &s->puzzle;
    gw_cell cell = {pick(&s->seed, p->rows), 0};
    cell.col = pick(&s->seed, p->cols);
    int change = pick(&s->seed, 5);
    if (change == 0) {
        p->squares[cell.row][cell.col].blocked = true;
        assert_ok(gw_add_cell_rule(s->context, s->problem, GW_BLOCK, cell));
    } else if (change == 1) {
        p->goal = cell;
        assert_ok(gw_set_ends(s->context, s->problem, p->start, cell));
    } else if (change == 2) {
        p->clues[GW_ROW][cell.row] = pick(&s->seed, 4) - 1;
        assert_ok(
            gw_set_clue(s->context, s->problem, GW_ROW, cell.row, p->clues[GW_ROW][cell.row]));
    } else if (change == 3) {
        p->all_cells = false;
        p->min_steps = pick(&s->seed, 12);
        p->max_steps = p->min_steps + pick(&s->seed, 12);
        assert_ok(gw_set_steps(s->context, s->problem, p->min_steps, p->max_steps));
    } else {
        char *text = text_of(s->context, s->problem, GW_FORMAT_GRID);
        gw_problem_free(s->problem);
        s->problem = parse(s->context, text);
        gw_text_free(text);
    }
    free(s->truth.moves);
    s->truth = brute_force(p, "URDL");
}

/* None of these may leave a trace. */
static void make_failing_calls(subject *s) {
    gw_context *context = s->context;
    gw_cell inside = {0, 0}, outside = {s->puzzle.rows, 0};
    gw_path *path = NULL;
    assert_int_equal(gw_set_ends(context, s->problem, inside, outside), GW_BAD_ARGUMENT);
    assert_int_equal(gw_set_steps(context, s->problem, 5, 4), GW_BAD_ARGUMENT);
    assert_int_equal(gw_set_clue(context, s->problem, GW_ROW, outside.row, 1), GW_BAD_ARGUMENT);
    assert_int_equal(gw_add_cell_rule(context, s->problem, GW_VISIT, outside), GW_BAD_ARGUMENT);
    assert_int_equal(gw_add_step_rule(context, s->problem, GW_LINK, inside, inside),
                     GW_BAD_ARGUMENT);
    assert_int_equal(gw_set(context, GW_OPTION_THREADS, 0), GW_BAD_ARGUMENT);
    assert_int_equal(gw_solve(context, s->problem, "URDD", &path), GW_BAD_ARGUMENT);
    assert_ok(gw_set(context, GW_OPTION_MEMORY_LIMIT, 1 + (uint64_t)pick(&s->seed, 4000)));
    gw_status status = gw_solve(context, s->problem, NULL, &path);
    assert_true(status == GW_MEMORY_LIMIT || status == expected_status(s));
    assert_ok(gw_set(context, GW_OPTION_MEMORY_LIMIT, 0));
    gw_path_free(path);
}

static void random_call_sequences_agree(void **state) {
    subject s = {.context = *state, .seed = fresh_seed(2)};
    for (int round = 0; round < rounds(400); round++) {
        begin(&s);
        for (int call = 0; call < 25; call++) {
            int kind = pick(&s.seed, 10);
            if (kind < 2)
                change_problem(&s);
            else if (kind == 2)
                make_failing_calls(&s);
            else if (kind == 3)
                assert_ok(gw_set(s.context, GW_OPTION_THREADS, 1 + (uint64_t)pick(&s.seed, 3)));
            else
                QUESTIONS[pick(&s.seed, (int)LENGTH(QUESTIONS))](&s);
        }
        end(&s);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {TEST(every_question_agrees),
                                       TEST(random_call_sequences_agree)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
