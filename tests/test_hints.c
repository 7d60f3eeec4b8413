#include "support/brute.h"

#define TRACKS "8x8:zv5m9a,7,5,1,2,2,2,S4,3,2,2,6,5,2,4,S3,2\n"

typedef struct observer {
    gw_context *context; /* its own, since the other is busy */
    const path_list *truth;
    gw_cell start;
    char rules[256]; /* the names seen */
    char first_marks[256];
    char *last_board;
    int hints;
    bool vague; /* a trial ended without naming its contradiction */
} observer;

static void assert_data_match_text(const gw_hint *hint) {
    static const char *const KEYWORDS[] = {"visit", "block", "link", "wall"};
    const char *marks = hint->marks;
    for (const gw_fact *f = hint->facts; f && f < hint->facts + hint->fact_count; f++) {
        char line[64];
        int length =
            snprintf(line, sizeof line, "%s %d %d", KEYWORDS[f->kind], f->from.row, f->from.col);
        if (f->kind >= GW_FACT_LINK)
            length += snprintf(line + length, sizeof line - (size_t)length, " %d %d", f->to.row,
                               f->to.col);
        assert_true(strncmp(marks, line, (size_t)length) == 0 && marks[length] == '\n');
        marks += length + 1;
    }
    assert_string_equal(marks, "");
    assert_true(hint->cell_count > 0);
}

/* The board holds every mark so far, so each solution must still solve it. */
static bool study(void *user, const gw_hint *hint) {
    observer *p = user;
    size_t used = strlen(p->rules);
    if (!strstr(p->rules, hint->rule))
        snprintf(p->rules + used, sizeof p->rules - used, "%s ", hint->rule);
    if (p->hints++ == 0)
        snprintf(p->first_marks, sizeof p->first_marks, "%s", hint->marks);
    assert_true(strlen(hint->explanation) > 20);
    p->vague |= strcmp(hint->rule, "trial") == 0 && !strstr(hint->explanation, "But then");
    assert_data_match_text(hint);
    assert_int_equal(hint->chain_length > 0, strcmp(hint->rule, "trial") == 0);
    for (size_t i = 0; i < hint->chain_length; i++) {
        const gw_hint *step = hint->chain[i];
        assert_data_match_text(step);
        assert_contains(hint->explanation, step->explanation);
        assert_int_equal(strcmp(step->rule, "supposition") == 0, i == 0);
        assert_int_equal(strcmp(step->rule, "contradiction") == 0, i + 1 == hint->chain_length);
    }
    for (int i = 0; p->truth && i < p->truth->count && i < 50; i++) {
        gw_path *path = NULL;
        assert_ok(gw_path_new(p->context, p->start, p->truth->moves[i], &path));
        assert_ok(gw_verify(p->context, hint->board, path));
        gw_path_free(path);
    }
    gw_text_free(p->last_board);
    p->last_board = text_of(p->context, hint->board, GW_FORMAT_GRID);
    return true;
}

static size_t links_in(const char *text) {
    size_t links = 0;
    for (; (text = strstr(text, "link")) != NULL; text++)
        links++;
    return links;
}

static void dismiss(observer *p) {
    gw_text_free(p->last_board);
    gw_context_free(p->context);
}

static void hints_hold_in_every_solution(void **state) {
    uint64_t seed = fresh_seed(7);
    observer p = {.context = gw_context_new()};
    for (int round = 0; round < rounds(1500); round++) {
        puzzle puzzle = random_puzzle(&seed);
        path_list truth = brute_force(&puzzle, "URDL");
        gw_problem *problem = build_problem(*state, &puzzle);
        p.truth = &truth;
        p.start = puzzle.start;
        p.hints = 0;
        gw_status status = gw_explain(*state, problem, study, &p);
        assert_true(truth.count ? status == GW_OK : status == GW_NONE || status == GW_WRONG);
        if (truth.count == 1 && p.hints > 0)
            assert_int_equal(links_in(p.last_board), strlen(truth.moves[0]));
        assert_true(truth.count < 2 || p.hints > 0);
        gw_problem_free(problem);
        free(truth.moves);
    }
    static const char *const RULES[] = {"exhausted-line", "full-line",        "continuation",
                                        "dead-end",       "early-loop",       "early-finish",
                                        "last-cell",      "parity",           "trial",
                                        "search",         "several-solutions"};
    for (size_t i = 0; i < LENGTH(RULES); i++)
        assert_contains(p.rules, RULES[i]);
    dismiss(&p);
}

static void hints_finish_generated_puzzles_within_their_grade(void **state) {
    for (int round = 0; round < rounds(30); round++) {
        observer p = {.context = gw_context_new()};
        gw_problem *problem = NULL;
        gw_path *path = NULL;
        gw_difficulty grade = (gw_difficulty)(round % 3);
        assert_ok(gw_set(*state, GW_OPTION_DIFFICULTY, grade));
        assert_ok(gw_generate(*state, GW_FORMAT_TRACKS, 7 + round % 5, 7 + round % 7, &problem));
        assert_ok(gw_explain(*state, problem, study, &p));
        assert_ok(gw_solve(*state, problem, NULL, &path));
        assert_int_equal(links_in(must(p.last_board)), gw_path_steps(path));
        assert_false(strstr(p.rules, "search") || strstr(p.rules, "several") || p.vague);
        assert_int_equal(strstr(p.rules, "trial") != NULL, grade == GW_HARD);
        if (grade != GW_HARD)
            assert_int_equal(strstr(p.rules, "parity") || strstr(p.rules, "last-cell"),
                             grade == GW_TRICKY);
        gw_path_free(path);
        gw_problem_free(problem);
        dismiss(&p);
    }
}

static void hints_know_that_every_cell_is_needed(void **state) {
    observer p = {.context = gw_context_new()};
    gw_problem *problem = parse(*state, "steps all\nS..G\n....");
    assert_ok(gw_explain(*state, problem, study, &p));
    assert_string_equal(p.rules, "continuation ");
    gw_problem_free(problem);
    dismiss(&p);
}

static void a_wrong_mark_is_pointed_out(void **state) {
    static const char *const CASES[][2] = {
        {TRACKS "link 0 0 0 1\nblock 1 0\nvisit 2 2", "block 1 0\n"},
        {TRACKS "wall 3 3 3 4\nblock 0 7", "wall 3 3 3 4\n"},
        {"4\n2 4 3 4\n4 3 3 3\nvisit 3 0", "visit 3 0\n"},
        {"size 4 4\ncols 2 4 3 4\nrows 4 3 3 3\nvisit 1 1\nlink 0 0 0 1", "link 0 0 0 1\n"},
    };
    for (size_t i = 0; i < LENGTH(CASES); i++) {
        observer p = {.context = gw_context_new()};
        gw_problem *problem = parse(*state, CASES[i][0]);
        assert_int_equal(gw_explain(*state, problem, study, &p), GW_WRONG);
        assert_string_equal(p.rules, "wrong-mark ");
        assert_string_equal(p.first_marks, CASES[i][1]);
        gw_problem_free(problem);
        dismiss(&p);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        TEST(hints_hold_in_every_solution), TEST(hints_finish_generated_puzzles_within_their_grade),
        TEST(hints_know_that_every_cell_is_needed), TEST(a_wrong_mark_is_pointed_out)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
