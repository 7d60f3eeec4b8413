#include "support/helpers.h"

#define CASTLE "4\n2 4 3 4\n4 3 3 3"
#define PAWN "6 6 3 3"
#define MAZE "3 4 5\nS.X.\n..X.\n...D"
#define NO_MAZE "3 4 6\nS.X.\n..X.\n...D"

typedef struct example {
    const char *problem, *answer;
    gw_status status;
    const char *message;
} example;

static void assert_judged(gw_context *context, const example *cases, size_t count,
                          gw_format format) {
    for (const example *e = cases; e < cases + count; e++) {
        gw_problem *problem = parse(context, e->problem);
        gw_reader *answers = reader_of(context, e->answer, format);
        gw_status status = gw_check(context, problem, answers);
        if (status == GW_OK)
            status = gw_check(context, NULL, answers);
        if (status != e->status)
            fail_msg("%s: status %d, %s", e->answer, status, gw_message(context));
        assert_contains(gw_message(context), e->message);
        gw_reader_free(answers);
        gw_problem_free(problem);
    }
}

static void any_true_answer_is_right(void **state) {
    static const example CASES[] = {
        {CASTLE, "0 4 5 1 2 3 7 11 10 9 13 14 15\n", GW_OK, ""},
        {CASTLE, "0\n4\n5\n1\n2\n3\n7\n11\n10\n9\n13\n14\n15", GW_OK, ""},
        {CASTLE, "drurrddlldrr", GW_OK, ""},
        {"size 2 2", "{\"status\":\"solved\",\"path\":[[0,0],[1,0],[1,1]]}", GW_OK, ""},
        {"size 3 3", "12", GW_OK, ""},
        {"size 3 3", "{\"status\":\"counted\",\"count\":\"2\",\"modulus\":\"5\"}", GW_OK, ""},
        {"size 3 3",
         "{\"status\":\"counted\",\"count\":\"12\",\"by_length\":{\"8\":\"2\",\"4\":\"6\",\"6\":"
         "\"4\"}}",
         GW_OK, ""},
        {"1\n1\n1", "0", GW_OK, ""},
        {"0", "\n", GW_OK, ""},
        {PAWN, "6", GW_OK, ""},
        {PAWN, "RRRRRRDDDDDD", GW_OK, ""},
        {"2 2 0 0", "0", GW_OK, ""},
        {MAZE, "yes", GW_OK, ""},
        {MAZE, "DDRRR", GW_OK, ""},
        {NO_MAZE, "{\"status\":\"none\"}", GW_OK, ""},
    };
    assert_judged(*state, CASES, LENGTH(CASES), GW_FORMAT_AUTO);
}

static void the_first_broken_rule_is_named(void **state) {
    static const example CASES[] = {
        {CASTLE, "1 2", GW_WRONG, "starts at cell 1"},
        {CASTLE, "0 4 5 1 0", GW_WRONG, "step 4 enters cell 0 again"},
        {CASTLE, "0 4 8 9 5 6 10 9", GW_WRONG,
         "step 2 enters cell 8, one more than the 2 that column 0"},
        {CASTLE, "0 5", GW_WRONG, "step 1 jumps to cell 5"},
        {CASTLE, "0 1 2 3 4", GW_WRONG, "step 4 jumps"},
        {CASTLE, "0 4 5", GW_WRONG, "ends at cell 5"},
        {CASTLE, "RRRDDD", GW_WRONG, "column 0 has 1 cell and needs 2"},
        {CASTLE, "U", GW_WRONG, "leaves the board"},
        {CASTLE, "none", GW_WRONG, "there is a path"},
        {MAZE, "RR", GW_WRONG, "blocked cell (0,2)"},
        {MAZE, "DDRRRU", GW_WRONG, "goes on from the goal"},
        {NO_MAZE, "DDRRR", GW_WRONG, "5 steps and needs 6"},
        {NO_MAZE, "YES", GW_WRONG, "chessboard"},
        {PAWN, "7", GW_WRONG, "should be '6'"},
        {PAWN, "-6", GW_WRONG, "should be '6'"},
        {PAWN, "RL", GW_WRONG, "up or left"},
        {"size 2 2\nwall 0 0 0 1", "RD", GW_WRONG, "wall"},
        {"size 2 2\nlink 0 0 0 1", "DR", GW_WRONG, "link"},
        {"size 2 2\nvisit 0 1", "DR", GW_WRONG, "required cell (0,1)"},
        {"size 2 2", "{\"status\":\"counted\",\"count\":\"2\",\"by_length\":{\"2\":\"1\"}}",
         GW_WRONG, "2 steps"},
        {CASTLE, "", GW_BAD_INPUT, "missing"},
        {CASTLE, "0 4 99999999999999999999999", GW_BAD_INPUT, "at most"},
        {CASTLE, "{\"path\":[[0,0],[1]]}", GW_BAD_INPUT, "entry 1"},
        {CASTLE, "{\"path\":", GW_BAD_INPUT, "JSON"},
        {CASTLE, "\x01\x02", GW_BAD_INPUT, "control character"},
        {PAWN, "{\"status\":\"counted\",\"count\":\"6\",\"modulus\":\"0\"}", GW_BAD_INPUT,
         "from 2"},
        {PAWN, "{\"status\":\"counted\",\"count\":\"6\",\"up_to\":\"0\"}", GW_BAD_INPUT, "from 1"},
        {PAWN, "6 6", GW_BAD_INPUT, "after the last answer"},
    };
    assert_judged(*state, CASES, LENGTH(CASES), GW_FORMAT_AUTO);
}

static void a_judge_takes_only_what_it_asks_for(void **state) {
    static const example CASES[] = {
        {PAWN, "6", GW_OK, ""},
        {PAWN, "RRRRRRDDDDDD", GW_BAD_INPUT, "expected a count"},
        {MAZE, "YES", GW_OK, ""},
        {MAZE, "Yes", GW_BAD_INPUT, "YES or NO"},
        {CASTLE, "YES", GW_BAD_INPUT, "expected an answer"},
        {CASTLE, "{\"status\":\"counted\",\"count\":\"1\"}", GW_BAD_INPUT, "expected a path"},
    };
    assert_judged(*state, CASES, LENGTH(CASES), GW_FORMAT_CASTLE);
}

typedef struct shown {
    char cells[128], marks[128];
} shown;

static bool keep_review(void *user, const gw_hint *hint) {
    shown *kept = user;
    for (size_t i = 0; i < hint->cell_count; i++)
        sprintf(kept->cells + strlen(kept->cells), "(%d,%d)", hint->cells[i].row,
                hint->cells[i].col);
    snprintf(kept->marks, sizeof kept->marks, "%s %s", hint->rule, hint->marks);
    return true;
}

static void a_review_shows_the_answer_and_its_fault(void **state) {
    static const struct {
        const char *problem, *answer, *cells, *marks;
        gw_status status;
    } CASES[] = {
        {"size 1 2", "R", "", "right visit 0 0\nlink 0 0 0 1\n", GW_OK},
        {"size 2 2", "0 3", "(1,1)", "wrong visit 0 0\nvisit 1 1\n", GW_WRONG},
        {"size 2 2", "UD", "(0,0)", "wrong visit 0 0\nvisit 0 0\n", GW_WRONG},
        {"size 2 2\nblock 0 0", "R", "(0,0)", "wrong visit 0 0\nlink 0 0 0 1\n", GW_WRONG},
        {"size 2 2\nrows ? 2", "RD", "(1,0)(1,1)", "wrong visit 0 0\nlink 0 0 0 1\nlink 0 1 1 1\n",
         GW_WRONG},
        {"size 2 2", "3", "", "", GW_WRONG},
    };
    for (size_t i = 0; i < LENGTH(CASES); i++) {
        gw_problem *problem = parse(*state, CASES[i].problem);
        gw_reader *answers = reader_of(*state, CASES[i].answer, GW_FORMAT_AUTO);
        shown kept = {"", ""};
        assert_int_equal(gw_review(*state, problem, answers, keep_review, &kept), CASES[i].status);
        assert_string_equal(kept.cells, CASES[i].cells);
        assert_string_equal(kept.marks, CASES[i].marks);
        gw_reader_free(answers);
        gw_problem_free(problem);
    }
}

static void each_context_has_its_own_language(void **state) {
    gw_context *chinese = gw_context_new();
    assert_int_equal(gw_set(chinese, GW_OPTION_LANGUAGE, GW_SIMPLIFIED_CHINESE), GW_OK);
    assert_judged(chinese, &(example){CASTLE, "0 5", GW_WRONG, "第 1 步跳到了格子 5"}, 1,
                  GW_FORMAT_AUTO);
    assert_judged(*state, &(example){CASTLE, "0 5", GW_WRONG, "step 1 jumps to cell 5"}, 1,
                  GW_FORMAT_AUTO);
    assert_string_equal(gw_translate(GW_SIMPLIFIED_CHINESE, "not in the catalogue"),
                        "not in the catalogue");
    assert_string_equal(gw_translate(GW_SIMPLIFIED_CHINESE, ""), "");
    gw_context_free(chinese);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        TEST(any_true_answer_is_right), TEST(the_first_broken_rule_is_named),
        TEST(a_review_shows_the_answer_and_its_fault), TEST(each_context_has_its_own_language),
        TEST(a_judge_takes_only_what_it_asks_for)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
